package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var swampSprite = view.NewSprite(",,",
	".o...o.",
	".o.g.o.",
	".g.g.g.",
	".g.g.g.",
	"ggggggg",
	"bgbgbgb",
	"bbbbbbb",
)

// Swamp returns the hazard under which the floor is a poor place.
func Swamp() engine.Plugin {
	return engine.Plugin{
		ID:        "swamp",
		Name:      "Swamp",
		Summary:   "A target on the floor pays a quarter less.",
		Picture:   swampSprite.Picture(),
		Changes:   engine.ScoreOnly,
		Conflicts: paysLater,
		Hazard:    true,
		Hooks:     []engine.Hook{bot.Rating{Gain: -12}},
		Systems:   []engine.System{{When: systems.OnPaid, Run: sink}},
	}
}

func sink(w *engine.World) {
	floor := engine.The(w, systems.Rules).Rows - 1
	for vanished := range eventsOf(w, engine.Vanished) {
		if vanished.Cell().Row == floor {
			points, at := systems.Paid(w)
			w.AddScore(-points/4, at)
			return
		}
	}
}
