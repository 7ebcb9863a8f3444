package climb

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var suppliesSprite = view.NewSprite("+5",
	"..www..",
	".ggggg.",
	"ggggggg",
	"gyyyyyg",
	"ggggggg",
	"ggooogg",
	"ggooogg",
)

func supplies() engine.Plugin {
	return engine.Plugin{
		ID:      "supplies",
		Name:    "Supplies",
		Summary: "Each round has five more pairs, and you see one more ahead.",
		Picture: suppliesSprite.Picture(),
		Changes: engine.BetweenMoves,
		Hooks:   []engine.Hook{MorePairs(5), systems.Previews(+1), bot.Rating{Gain: 24}},
	}
}
