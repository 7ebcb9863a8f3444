package tetromino

import "puyo64/engine"

// The time that a piece takes to fall a row, in milliseconds.
const (
	firstInterval    = 500
	intervalStep     = 20 // less with each level
	shortestInterval = 20
)

// tickDistance is what a tick adds to a fall. In this unit every interval is a whole number,
// so that the pace is exact even where it is no whole number of ticks.
const tickDistance = 1000

func rowDistance(w *engine.World) int {
	interval := max(firstInterval-intervalStep*(level(w)-1), shortestInterval)
	return interval * engine.TicksPerSecond
}

// gravity lowers the piece a row in each interval. On the ground, no fall is saved up.
func gravity(w *engine.World) {
	piece := w.Query(pose, fall, lockDelay).First()
	if piece == nil {
		return
	}
	falling := fall.Get(piece)
	delay := lockDelay.Get(piece)
	falling.progress += tickDistance
	for falling.progress >= rowDistance(w) && !delay.grounded {
		falling.progress -= rowDistance(w)
		s := stackOf(w)
		place(w, piece, &s, pose.Get(piece).moved(0, 1))
	}
	if delay.grounded {
		falling.progress = 0
	}
}
