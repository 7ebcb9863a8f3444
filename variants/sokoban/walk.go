package sokoban

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

// walk takes a stepping keeper forward, unless a wall or a crate is still in the way.
func walk(w *engine.World) {
	for e := range w.Query(keeper, stepping).All() {
		if isFree(w, ahead(e)) {
			move(w, e, ahead(e), engine.Moved)
		} else {
			announce(w, e, ahead(e), engine.Blocked)
		}
		e.RemoveComponent(stepping)
	}
}

func move(w *engine.World, e *donburi.Entry, to board.Place, kind engine.EventKind) {
	announce(w, e, to, kind)
	components.Position.SetValue(e, to)
}

func announce(w *engine.World, e *donburi.Entry, to board.Place, kind engine.EventKind) {
	w.Emit(engine.Event{Kind: kind, Entity: e.Entity(), At: view.At(placeOf(e)), To: view.At(to)})
}
