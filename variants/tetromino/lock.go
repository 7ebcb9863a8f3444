package tetromino

import "puyo64/engine"

const (
	lockTicks   = engine.TicksPerSecond / 2
	maxRestarts = 15
)

// lock runs the lock delay, and at its end leaves the piece's blocks to the stack.
func lock(w *engine.World) {
	piece := w.Query(pose, lockDelay).First()
	if piece == nil {
		return
	}
	delay := lockDelay.Get(piece)
	delay.tick(w.Happened(engine.Moved) || w.Happened(engine.Turned))
	if !delay.expired() {
		return
	}
	p := pose.GetValue(piece)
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

// tick runs the delay. It starts in the tick that the piece touches down, so steering before
// then uses up no restarts.
func (d *lockDelayData) tick(steered bool) {
	switch {
	case !d.touched:
		d.touched = d.grounded
	case steered:
		d.waited = 0
		d.restarts++
	case d.grounded:
		d.waited++
	}
}

func (d *lockDelayData) expired() bool {
	return d.grounded && (d.waited >= lockTicks || d.restarts >= maxRestarts)
}
