package tetromino

import (
	"puyo64/components"
	"puyo64/engine"
)

const (
	softDropFactor = 20
	// repeatTicks is the longest gap between two presses that is taken for a held key.
	repeatTicks = 3
)

// softDrop hurries gravity. A tap of Down is worth one row. Presses that come as fast as a
// held key repeats also make the time between them count softDropFactor times over.
func softDrop(w *engine.World) {
	if w.Action() != engine.Down {
		return
	}
	falling := fall.Get(w.First(pose))
	gap := w.Tick() - falling.softDropAt
	if falling.softDropAt > 0 && gap <= repeatTicks {
		falling.progress += (softDropFactor - 1) * gap * tickDistance
	}
	falling.progress = max(falling.progress, rowDistance(w)-tickDistance)
	falling.softDropAt = w.Tick()
}

// hardDrop drops the piece to the ground, and uses up its lock delay so that it locks at once.
func hardDrop(w *engine.World) {
	if w.Action() != engine.Drop {
		return
	}
	piece := w.First(pose)
	s := stackOf(w)
	landing := s.landing(pose.GetValue(piece))
	cells := landing.cells()
	for block := range w.Query(components.Position, member).All() {
		from := components.Position.GetValue(block)
		to := cells[member.GetValue(block)]
		w.Emit(engine.Event{Kind: engine.Dropped, Entity: block.Entity(), At: onScreen(from), To: onScreen(to)})
	}
	place(w, piece, &s, landing)
	lockDelay.Get(piece).waited = lockTicks
}
