package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var spillSprite = view.NewSprite("%",
	"...b...",
	"...b...",
	"..bbb..",
	".bbbbb.",
	".bcbbb.",
	".bbcbb.",
	"..bbb..",
)

// Spill returns the twist in which a result that is too large is still of use.
func Spill() engine.Plugin {
	return engine.Plugin{
		ID:      "spill",
		Name:    "Spill",
		Summary: "A result over the target pays half a target, and what is over stays as a number.",
		Picture: spillSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 21, Suits: []string{"ember"}}},
		Systems: []engine.System{{When: systems.OnShown, Run: spill}},
	}
}

func spill(w *engine.World) {
	for _, block := range results(w) {
		value := components.Value.Get(block)
		if *value > target(w) {
			*value = (*value-1)%target(w) + 1 // a multiple of the target leaves the target
			w.Announce(placeOf(block), becomes(*value))
			pay(w, 50, placeOf(block))
		}
	}
}
