package tetromino

import "puyo64/engine"

// rest lets a frontend sleep until the piece next falls or locks.
func rest(w *engine.World) {
	piece := w.First(pose)
	if piece == nil {
		return
	}
	delay := lockDelay.Get(piece)
	if delay.grounded {
		w.Rest(lockTicks - delay.waited)
		return
	}
	distance := rowDistance(w) - fall.Get(piece).progress
	w.Rest((distance + tickDistance - 1) / tickDistance)
}
