package twists

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

var pocketSprite = view.NewSprite("[]",
	".g...c.",
	".gg.cc.",
	"ooooooo",
	"oyyyyyo",
	"ooooooo",
	".ooooo.",
	"..ooo..",
)

type pocketData struct {
	deal components.Deal
	full bool
	shut bool // it has been used since the last landing
	// swappedIn is the pair that came out of it, as Tally.Landed counts.
	swappedIn int
}

var pocket = donburi.NewComponentType[pocketData]().SetName("Pocket")

// Pocket returns the twist in which the player can put a pair aside.
func Pocket() engine.Plugin {
	return engine.Plugin{
		ID:      "pocket",
		Name:    "Pocket",
		Summary: "Keep a pair in your pocket. When you swap it back in, it pays half as much again.",
		Picture: pocketSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Swap(engine.Hold), bot.Rating{Gain: 20}},
		Systems: []engine.System{
			{When: betweenStages, Run: emptyPocket},
			{When: systems.WhileSteering, Run: swapPocket},
			{When: systems.OnLanded, Run: openPocket},
			{When: systems.OnPaid, Run: payForPocketed},
		},
		Start:    emptyPocket,
		Bindings: []engine.Binding{engine.Bind(engine.Hold, "pocket", "c")},
		Look:     drawPocket,
	}
}

func emptyPocket(w *engine.World) { engine.Attach(w, pocket, pocketData{}) }

func openPocket(w *engine.World) { engine.The(w, pocket).shut = false }

func swapPocket(w *engine.World) {
	held := engine.The(w, pocket)
	if w.Action() != engine.Hold || held.shut {
		return
	}
	pair, ok := systems.PairOf(w)
	if !ok {
		return
	}
	if held.full {
		held.swappedIn = landed(w) + 1
		queue := engine.The(w, components.Queue)
		*queue = slices.Insert(*queue, 0, held.deal)
	}
	w.Emit(engine.Event{Kind: engine.Turned})
	held.deal = pair.Withdraw(w)
	held.full = true
	held.shut = true
}

func payForPocketed(w *engine.World) {
	if engine.The(w, pocket).swappedIn == landed(w) {
		points, at := systems.Paid(w)
		w.AddScore(points/2, at)
	}
}

func drawPocket(w *engine.World, b *view.Board) {
	picture := view.Picture{Columns: 2, Rows: 1}
	held := engine.The(w, pocket)
	if held.full {
		picture = classic.DealPicture(engine.The(w, systems.Rules).Laws, held.deal)
	}
	b.Right = append(b.Right, view.Panel{Label: b.Say("Pocket"), Pictures: []view.Picture{picture}})
}
