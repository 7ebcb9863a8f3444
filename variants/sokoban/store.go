package sokoban

import (
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
)

// store marks a crate that was pushed onto a goal, and unmarks one that was pushed off.
func store(w *engine.World) {
	for _, event := range w.Events() {
		if event.Kind != engine.Pushed {
			continue
		}
		e := w.Entry(event.Entity)
		if groundAt(w, placeOf(e)).Has(board.Goal) {
			e.AddComponent(stored)
			w.Emit(engine.Event{Kind: engine.Boosted, Entity: event.Entity, At: event.To})
		} else {
			e.RemoveComponent(stored)
		}
	}
}
