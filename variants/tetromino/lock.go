package tetromino

import "puyo64/engine"

const (
	lockTicks   = engine.TicksPerSecond / 2
	maxRestarts = 15
)

// lock runs the lock delay, and at its end leaves the piece's blocks to the stack.
func lock(w *engine.World) {
	piece := w.First(pose)
	if piece == nil || !lockDelay.Get(piece).tick(w.Happened(engine.Moved) || w.Happened(engine.Turned)) {
		return
	}
	p := *pose.Get(piece)
	piece.Remove()
	for block := range w.All(member) {
		block.RemoveComponent(member)
	}
	engine.The(w, reserve).used = false
	w.Emit(engine.Event{Kind: engine.Landed, At: p.middle()})
	if p.bottom() < 0 {
		lose(w, p)
	}
}

// tick reports whether the delay has run out. It starts in the tick that the piece touches
// down, so steering before then uses up no restarts.
func (d *lockDelayData) tick(steered bool) bool {
	switch {
	case !d.touched:
		d.touched = d.grounded
	case steered:
		d.waited = 0
		d.restarts++
	case d.grounded:
		d.waited++
	}
	return d.grounded && (d.waited >= lockTicks || d.restarts >= maxRestarts)
}
