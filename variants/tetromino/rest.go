package tetromino

import "puyo64/engine"

// rest lets a frontend sleep until the piece next falls or locks.
func rest(w *engine.World) {
	piece := w.First(pose)
	if piece == nil {
		return
	}
	if delay := lockDelay.Get(piece); delay.grounded {
		w.Rest(lockTicks - delay.waited)
	} else {
		w.Rest((rowDistance(w) - fall.Get(piece).progress + tickDistance - 1) / tickDistance)
	}
}
