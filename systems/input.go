package systems

import (
	"puyo64/components"
	"puyo64/engine"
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
		pair.Slide(w, -1)
	case engine.Right:
		pair.Slide(w, +1)
	case engine.Flip:
		pair.Flip(w)
	case engine.Down:
		engine.The(w, components.Well).FallCounter = 0
		pair.StepDown(w)
	case engine.Drop:
		pair.Drop(w)
	}
}
