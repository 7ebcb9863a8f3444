package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerJoker = 7

var joker = systems.NewKind(systems.Block{
	Name:   "Joker",
	Nature: systems.Dormant,
	Tile:   view.Tile{Hue: view.Gold, Label: "?"},
})

// Joker returns the twist in which some numbers become whatever makes the target.
func Joker() engine.Plugin {
	return engine.Plugin{
		ID:      "joker",
		Name:    "Joker",
		Summary: "Every seventh number is a joker, which becomes whatever number makes the target.",
		Picture: joker.Picture(view.Tile{Shape: view.Number}),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{systems.DealEvery(pairsPerJoker, joker), bot.Rating{Gain: 18, Suits: []string{"ember", "momentum"}}},
		Systems: []engine.System{{When: systems.OnSettled, Run: playJokers}},
		Stop:    joker.TakeOffAll,
	}
}

// playJokers gives a number to each joker that can make the target in the coming wave. The others wait.
func playJokers(w *engine.World) {
	for _, block := range systems.InOrder(w.Query(joker)) {
		value, ok := winningValue(w, block)
		if ok {
			joker.TakeOff(block)
			components.Value.SetValue(block, value)
			w.Announce(view.At(*components.Position.Get(block)), becomes(value))
		}
	}
}

// winningValue returns a number that makes the target of the run which the joker would be in.
func winningValue(w *engine.World, block *donburi.Entry) (int, bool) {
	at := components.Position.Get(block)
	board := systems.Snapshot(w)
	board.Set(at.Column, at.Row, 1) // any number shows which run that is
	for _, run := range board.Wave(nil) {
		cells, index := board.Read(run, at.Column, at.Row)
		if index >= 0 {
			return board.Laws().Solve(cells, index)
		}
	}
	return 0, false
}
