package puzzle

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// ledMoves solve the first lessons, in which the controls are acted out.
var ledMoves = []systems.Placement{{Column: 2}, {Column: 1, Flipped: true}}

// ledMove is where such a lesson leads the pair.
var ledMove = donburi.NewComponentType[systems.Placement]()

func startLesson(w *engine.World, setup engine.Setup) error {
	if setup.Level >= 1 && setup.Level <= len(ledMoves) {
		engine.Attach(w, ledMove, ledMoves[setup.Level-1])
	}
	return start(w, setup)
}

func lookAtLesson(w *engine.World, b *view.Board) {
	look(w, b)
	pair, inPlay := systems.PairOf(w)
	if inPlay && w.Has(ledMove) {
		b.Lead = controlToward(pair.Placement(), *engine.The(w, ledMove))
	}
}

func controlToward(from, to systems.Placement) view.KeyRole {
	switch {
	case from.Flipped != to.Flipped:
		return view.TurnKey
	case from.Column < to.Column:
		return view.RightKey
	case from.Column > to.Column:
		return view.LeftKey
	}
	return view.DropKey
}
