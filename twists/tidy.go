package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var tidySprite = view.NewSprite("**",
	"..c....",
	"..c..y.",
	"cccccyy",
	"..c..y.",
	"..c....",
	".......",
	"wwwwwww",
)

const tidyBlocks = 2

// Tidy returns the twist that rewards a nearly empty well.
func Tidy() engine.Plugin {
	return engine.Plugin{
		ID:        "tidy",
		Name:      "Tidy",
		Summary:   "A target that leaves two blocks or fewer pays double.",
		Picture:   tidySprite.Picture(),
		Changes:   engine.ScoreOnly,
		Conflicts: paysLater,
		Hooks:     []engine.Hook{bot.Rating{Gain: 23, Suits: []string{"bomb", "momentum"}}},
		Systems:   []engine.System{{When: systems.OnPaid, Run: doubleIfTidy}},
	}
}

func doubleIfTidy(w *engine.World) {
	if w.Happened(engine.Vanished) && systems.AllBlocks(w).Count() <= tidyBlocks {
		systems.Multiply(w, 2)
	}
}
