package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var doubleSprite = view.NewSprite("2x",
	"zzzz...",
	"zzzz...",
	"zzzoooo",
	"zzzoooo",
	"...oooo",
	"...oooo",
	".......",
)

// Double returns the twist with a second target.
func Double() engine.Plugin {
	return engine.Plugin{
		ID:      "double",
		Name:    "Double",
		Summary: "Twice the target vanishes too, and pays double.",
		Picture: doubleSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 18, Suits: []string{"pillar", "tidy"}}},
		Systems: []engine.System{{When: systems.OnShown, Run: vanishDoubles}},
	}
}

func vanishDoubles(w *engine.World) {
	for _, block := range results(w) {
		if *components.Value.Get(block) == 2*target(w) {
			pay(w, 100, placeOf(block))
			systems.VanishBlock(w, block)
		}
	}
}
