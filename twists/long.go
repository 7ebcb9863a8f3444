package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var longSprite = view.NewSprite("__",
	".......",
	".......",
	"gg.c.gg",
	"ggcccgg",
	"gg.c.gg",
	".......",
	"zzzzzzz",
)

// Long returns the twist that pays for runs of many blocks.
func Long() engine.Plugin {
	return engine.Plugin{
		ID:      "long",
		Name:    "Long sums",
		Summary: "A sum of three numbers or more pays like three targets.",
		Picture: longSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 19, Suits: []string{"compost", "finale"}}},
		Systems: []engine.System{{When: systems.OnMerged, Run: payForLongRuns}},
	}
}

func payForLongRuns(w *engine.World) {
	const shortRun = 3 // blocks
	for merge := range eventsOf(w, engine.Merged) {
		if 1+len(operandsOf(w, merge)) > shortRun {
			pay(w, 300, merge.At)
		}
	}
}
