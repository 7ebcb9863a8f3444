// Package recipes holds the plugins of docs/variants.md, in a module of its own, as yours would be.
package recipes

import (
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var coin = systems.NewKind(systems.Block{
	Name: "Coin",
	Half: systems.OperatorHalf,
	Tile: view.Tile{Hue: view.Gold, Sprite: view.NewSprite("$", ".####.", "##oo##", "#o##o#", "#o##o#", "##oo##", ".####.")},
})

var purse = donburi.NewComponentType[int]().SetName("Purse")

// Coins returns the plugin.
func Coins() engine.Plugin {
	return engine.Plugin{
		ID:      "coins",
		Name:    "Coins",
		Summary: "Every fourth pair carries a coin, which a merge beside it collects.",
		Picture: coin.Picture(view.Tile{}),
		Changes: engine.TheWorld,
		Start:   func(w *engine.World) { engine.Attach(w, purse, 0) },
		Hooks:   []engine.Hook{systems.DealEvery(4, coin)},
		Systems: []engine.System{{When: systems.OnMerged, Run: collect}},
		Look: func(w *engine.World, b *view.Board) {
			b.Right = append(b.Right, view.Panel{Label: b.Say("Coins"), Value: strconv.Itoa(*engine.The(w, purse))})
		},
	}
}

func collect(w *engine.World) {
	for block := range w.All(coin) {
		at := *components.Position.Get(block)
		if systems.MergedBeside(w, at) {
			systems.RemoveBlock(w, block)
			w.AddScore(25, view.At(at))
			*engine.The(w, purse)++
		}
	}
}
