package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerBomb = 6

var bomb = systems.NewKind(systems.Block{Name: "Bomb", Half: systems.OperatorHalf, Tile: view.Tile{Shape: view.Bomb}})

// Bomb returns the twist in which some pairs carry a bomb in place of their operator.
func Bomb() engine.Plugin {
	return engine.Plugin{
		ID:      "bomb",
		Name:    "Bomb",
		Summary: "Every sixth pair carries a bomb, which blows away the blocks round it and pays for each.",
		Picture: bomb.Picture(view.Tile{}),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{systems.DealEvery(pairsPerBomb, bomb), bot.Rating{Gain: 18}},
		Systems: []engine.System{{When: systems.OnSettled, Run: explode}},
	}
}

// explode sets off the bombs, once all has fallen.
func explode(w *engine.World) {
	for block := range w.All(bomb) {
		centre := *components.Position.Get(block)
		w.Announce(view.At(centre), "")
		blasted := 1 // the bomb itself
		for near := range systems.Around(w, centre) {
			if !near.HasComponent(bomb) { // another bomb goes off in its own turn
				systems.RemoveBlock(w, near)
				blasted++
			}
		}
		systems.RemoveBlock(w, block)
		pay(w, 40*blasted, view.At(centre))
		engine.The(w, components.Well).Unsettle()
	}
}
