package tetromino

import (
	"puyo64/engine"
	"puyo64/view"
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
	if gap := w.Tick() - falling.softDropAt; falling.softDropAt > 0 && gap <= repeatTicks {
		falling.progress += (softDropFactor - 1) * gap * tickDistance
	}
	falling.progress = max(falling.progress, rowDistance(w)-tickDistance)
	falling.softDropAt = w.Tick()
}

// hardDrop lands the piece with its lock delay spent.
func hardDrop(w *engine.World) {
	if w.Action() != engine.Drop {
		return
	}
	piece, s := w.First(pose), stackOf(w)
	landing := s.landing(*pose.Get(piece))
	from, to := pose.Get(piece).cells(), landing.cells()
	for block := range w.All(member) {
		i := *member.Get(block)
		w.Emit(engine.Event{Kind: engine.Dropped, Entity: block.Entity(), At: view.At(from[i]), To: view.At(to[i])})
	}
	place(w, piece, &s, landing)
	lockDelay.Get(piece).waited = lockTicks
}
