package systems

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Input applies the tick's action to the pair, if one is still in play after Gravity.
func Input(w *engine.World) {
	if w.Action() == engine.None {
		return
	}
	pair, ok := PairOf(w)
	if !ok {
		return
	}
	switch w.Action() {
	case engine.Left:
		slide(w, pair, -1)
	case engine.Right:
		slide(w, pair, +1)
	case engine.Flip:
		flip(w, pair)
	case engine.Down:
		engine.The(w, components.Well).FallCounter = 0
		pair.stepDown(w)
	case engine.Drop:
		drop(w, pair)
	}
}

func slide(w *engine.World, pair Pair, columns int) {
	kind := engine.Blocked
	if board := Snapshot(w); pair.shift(&board, columns, 0) {
		kind = engine.Moved
	}
	w.Emit(eventAbout(pair.Left, kind))
}

func flip(w *engine.World, pair Pair) {
	left, right := components.Position.Get(pair.Left), components.Position.Get(pair.Right)
	*left, *right = *right, *left
	w.Emit(eventAbout(pair.Left, engine.Turned))
}

func drop(w *engine.World, pair Pair) {
	board, rows := Snapshot(w), 0
	for pair.shift(&board, 0, 1) {
		rows++
	}
	for _, block := range pair.halves() {
		event := eventAbout(block, engine.Dropped)
		event.To = event.At
		event.At.Y -= rows * view.Unit
		w.Emit(event)
	}
	pair.land(w)
}
