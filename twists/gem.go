package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var gemSprite = view.NewSprite("<>",
	".......",
	".ccccc.",
	"cbcwcbc",
	"ccccccc",
	".bcccb.",
	"..bcb..",
	"...b...",
)

const pairsPerGem = 5

var gem = systems.NewKind(systems.Block{Name: "Gem", Half: systems.OperatorHalf, Tile: view.Tile{Hue: view.Cyan, Sprite: gemSprite}})

// Gem returns the twist in which some pairs carry a prize in place of their operator.
func Gem() engine.Plugin {
	return engine.Plugin{
		ID:      "gem",
		Name:    "Gem",
		Summary: "Every fifth pair carries a gem. A target beside it pays more than double.",
		Picture: gem.Picture(view.Tile{}),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{systems.DealEvery(pairsPerGem, gem), bot.Rating{Gain: 21}},
		Systems: []engine.System{{When: systems.OnVanished, Run: collectGems}},
	}
}

func collectGems(w *engine.World) {
	for vanished := range eventsOf(w, engine.Vanished) {
		for _, block := range systems.InOrder(w.Query(gem)) {
			if components.Position.Get(block).Touches(vanished.Cell()) {
				pay(w, 120, placeOf(block))
				systems.RemoveBlock(w, block)
			}
		}
	}
}
