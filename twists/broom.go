package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var broomSprite = view.NewSprite("=E",
	"......o",
	".....o.",
	"....o..",
	"..yr...",
	".yyyy..",
	"yyyy...",
	".yy....",
)

// Broom returns the twist that rewards making the target among clutter.
func Broom() engine.Plugin {
	return engine.Plugin{
		ID:      "broom",
		Name:    "Broom",
		Summary: "Each block that a target sweeps away pays extra.",
		Picture: broomSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 23}},
		Systems: []engine.System{{When: systems.OnRemoved, Run: payForSweeping}},
	}
}

func payForSweeping(w *engine.World) {
	swept, at := systems.Swept(w)
	pay(w, 30*swept, at)
}
