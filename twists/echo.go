package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var echoSprite = view.NewSprite("))",
	"....p..",
	"..c..p.",
	"...c..p",
	"zz.c..p",
	"...c..p",
	"..c..p.",
	"....p..",
)

// Echo returns the twist that rewards cascades.
func Echo() engine.Plugin {
	return engine.Plugin{
		ID:      "echo",
		Name:    "Echo",
		Summary: "The second wave of a drop pays triple, the third five times over, and so on.",
		Picture: echoSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 18, Suits: []string{"twins", "spill"}}},
		Systems: []engine.System{{When: systems.OnPaid, Run: echo}},
	}
}

func echo(w *engine.World) { systems.Multiply(w, 2*engine.The(w, components.Well).Waves-1) }
