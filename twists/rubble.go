package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerStone = 4

var stone = systems.NewKind(systems.Block{Name: "Stone", Half: systems.OperatorHalf})

// Rubble returns the hazard that deals dead blocks.
func Rubble() engine.Plugin {
	return engine.Plugin{
		ID:      "rubble",
		Name:    "Rubble",
		Summary: "Every fourth pair carries a dead block in place of its operator.",
		Picture: stone.Picture(view.Tile{}),
		Changes: engine.TheWorld,
		Hazard:  true,
		Hooks:   []engine.Hook{bot.Rating{Gain: -10}, systems.DealEvery(pairsPerStone, stone)},
	}
}
