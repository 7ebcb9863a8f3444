package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var anvilSprite = view.NewSprite("\\/",
	".......",
	"wwwwwww",
	".wwwwww",
	"..www..",
	"..www..",
	".wwwww.",
	".ooooo.",
)

const pairsPerAnvil = 7

var anvil = systems.NewKind(systems.Block{Name: "Anvil", Half: systems.OperatorHalf, Tile: view.Tile{Sprite: anvilSprite}})

// Anvil returns the twist in which some pairs carry a weight that empties a column.
func Anvil() engine.Plugin {
	return engine.Plugin{
		ID:      "anvil",
		Name:    "Anvil",
		Summary: "Every seventh pair carries an anvil, which crushes its column and pays for each block.",
		Picture: anvil.Picture(view.Tile{}),
		Changes: engine.TheWorld,
		Hooks: []engine.Hook{
			systems.DealEvery(pairsPerAnvil, anvil),
			bot.Rating{Gain: 19, Suits: []string{"tidy"}},
		},
		Systems: []engine.System{{When: systems.OnSettled, Run: crush}},
	}
}

func crush(w *engine.World) {
	weight := w.First(anvil)
	if weight == nil {
		return
	}
	at := *components.Position.Get(weight)
	grid := systems.Blocks(w)
	crushed := 0
	for _, block := range grid[at.Column][at.Row+1:] {
		if block != nil {
			systems.RemoveBlock(w, block)
			crushed++
		}
	}
	systems.RemoveBlock(w, weight)
	pay(w, 50*crushed, view.At(at))
	engine.The(w, components.Well).Unsettle()
}
