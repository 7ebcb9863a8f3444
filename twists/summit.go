package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var summitSprite = view.NewSprite("^^",
	"...rr..",
	"...r...",
	"...c...",
	"..ccc..",
	".bbcbb.",
	".bbbbb.",
	"bbbbbbb",
)

// Summit returns the twist that rewards playing near the top.
func Summit() engine.Plugin {
	return engine.Plugin{
		ID:      "summit",
		Name:    "Summit",
		Summary: "A target pays more for each row that it lies above the floor.",
		Picture: summitSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 21}},
		Systems: []engine.System{{When: systems.OnVanished, Run: payForHeight}},
	}
}

func payForHeight(w *engine.World) {
	floor := engine.The(w, systems.Rules).Rows - 1
	for vanished := range eventsOf(w, engine.Vanished) {
		pay(w, 60*(floor-vanished.Cell().Row), vanished.At)
	}
}
