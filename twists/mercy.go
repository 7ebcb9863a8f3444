package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var mercySprite = view.NewSprite("<3",
	".kk.kk.",
	"kkkkkkk",
	"kkkkkkk",
	"kkkkkkk",
	".kkkkk.",
	"..kkk..",
	"...k...",
)

const mercyMargin = 4

// Mercy returns the twist that forgives a result which is a little too large.
func Mercy() engine.Plugin {
	return engine.Plugin{
		ID:      "mercy",
		Name:    "Mercy",
		Summary: "A result up to 4 over the target vanishes too, and pays more the further it is over.",
		Picture: mercySprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 18, Suits: []string{"pillar"}}},
		Systems: []engine.System{{When: systems.OnShown, Run: forgive}},
	}
}

func forgive(w *engine.World) {
	for _, block := range results(w) {
		over := *components.Value.Get(block) - target(w)
		if over > 0 && over <= mercyMargin {
			pay(w, 20*over, placeOf(block))
			systems.VanishBlock(w, block)
		}
	}
}
