package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerWild = 5

var wild = systems.NewKind(systems.Block{
	Name:   "Wild sign",
	Half:   systems.OperatorHalf,
	Nature: systems.Dormant,
	Tile:   view.Tile{Hue: view.Gold, Label: "?"},
})

// Wild returns the twist in which some operators become whichever makes the target.
func Wild() engine.Plugin {
	return engine.Plugin{
		ID:      "wild",
		Name:    "Wild sign",
		Summary: "Every fifth operator becomes whichever sign makes the target, which then pays double.",
		Picture: wild.Picture(view.Tile{Shape: view.Operator}),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{systems.DealEvery(pairsPerWild, wild), bot.Rating{Gain: 19, Suits: []string{"momentum"}}},
		Systems: []engine.System{{When: systems.OnSettled, Run: playWildSigns}},
		Stop:    wild.TakeOffAll,
	}
}

func playWildSigns(w *engine.World) {
	for _, block := range systems.InOrder(w.Query(wild)) {
		wild.TakeOff(block)
		if chooseSign(w, block) {
			pay(w, 100, placeOf(block))
		} else {
			wild.PutOn(block)
		}
	}
}

// chooseSign gives an operator the first sign with which its run makes the target, and reports whether there is one.
func chooseSign(w *engine.World, block *donburi.Entry) bool {
	at := components.Position.Get(block)
	board := systems.Snapshot(w)
	dealt := *components.Operator.Get(block)
	for _, sign := range []components.Sign{components.Plus, components.Times, components.Minus, components.Divide} {
		components.Operator.SetValue(block, sign)
		board.Set(at.Column, at.Row, systems.CellOf(block))
		for _, run := range board.Wave(nil) {
			_, index := board.Read(run, at.Column, at.Row)
			if index >= 0 && run.Result == target(w) {
				return true
			}
		}
	}
	components.Operator.SetValue(block, dealt)
	return false
}
