package climb

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/view"
)

var encoreSprite = view.NewSprite("+1",
	"..ccc.c",
	".c...cc",
	"c...ccc",
	"c......",
	"c.....c",
	".c...c.",
	"..ccc..",
)

const encoreBlocks = 2

func encore() engine.Plugin {
	return engine.Plugin{
		ID:      "encore",
		Name:    "Encore",
		Summary: "A target that sweeps away two blocks or more gives you back a pair.",
		Picture: encoreSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 20}},
		Systems: []engine.System{{When: systems.OnRemoved, Run: giveBackPairs}},
	}
}

func giveBackPairs(w *engine.World) {
	swept, at := systems.Swept(w)
	if swept >= encoreBlocks {
		GrantPair(w)
		w.Announce(at, lang.Mark("+1 pair"))
	}
}
