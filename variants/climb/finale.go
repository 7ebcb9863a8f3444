package climb

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var finaleSprite = view.NewSprite("x3",
	"y..k..y",
	".y.k.y.",
	"..rrr..",
	"kkrzrkk",
	"..rrr..",
	".y.k.y.",
	"y..k..y",
)

const finalePairs = 4

func finale() engine.Plugin {
	return engine.Plugin{
		ID:      "finale",
		Name:    "Finale",
		Summary: "The last four pairs of a round pay triple.",
		Picture: finaleSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 25}},
		Systems: []engine.System{{When: systems.OnPaid, Run: tripleTheLast}},
	}
}

func tripleTheLast(w *engine.World) {
	if PairsLeft(w) < finalePairs {
		systems.Multiply(w, 3)
	}
}
