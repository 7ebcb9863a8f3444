package tetromino

import (
	"puyo64/components"
	"puyo64/engine"
)

// clearRows removes the rows that a lock has filled, and lowers every other block by as many
// rows as went from under it.
func clearRows(w *engine.World) {
	if !w.Happened(engine.Landed) {
		return
	}
	s := stackOf(w)
	for block := range w.Query(components.Position, origin).All() {
		at := components.Position.Get(block)
		if s.full(at.Row) {
			w.Emit(engine.Event{Kind: engine.Removed, Entity: block.Entity(), At: onScreen(*at)})
			block.Remove()
		} else {
			at.Row += s.fullRowsBelow(at.Row)
		}
	}
}

func (s *stack) fullRowsBelow(row int) (count int) {
	for below := row + 1; below < s.rows; below++ {
		if s.full(below) {
			count++
		}
	}
	return count
}
