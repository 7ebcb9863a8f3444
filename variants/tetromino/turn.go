package tetromino

import "puyo64/engine"

// kicks are the offsets that a clockwise turn from each state tries, in order, with y growing
// upward as the Super Rotation System is published. The turn back tries their opposites.
type kicks [states][5]struct{ x, y int }

var (
	usualKicks = kicks{
		state0: {{0, 0}, {-1, 0}, {-1, +1}, {0, -2}, {-1, -2}},
		stateR: {{0, 0}, {+1, 0}, {+1, -1}, {0, +2}, {+1, +2}},
		state2: {{0, 0}, {+1, 0}, {+1, +1}, {0, -2}, {+1, -2}},
		stateL: {{0, 0}, {-1, 0}, {-1, -1}, {0, +2}, {-1, +2}},
	}
	longKicks = kicks{
		state0: {{0, 0}, {-2, 0}, {+1, 0}, {-2, -1}, {+1, +2}},
		stateR: {{0, 0}, {-1, 0}, {+2, 0}, {-1, +2}, {+2, -1}},
		state2: {{0, 0}, {+2, 0}, {-1, 0}, {+2, +1}, {-1, -2}},
		stateL: {{0, 0}, {+1, 0}, {-2, 0}, {+1, -2}, {-2, +1}},
	}
)

// turn rotates the piece in its box, and kicks it aside if it does not fit there.
func turn(w *engine.World) {
	if w.Action() != engine.Flip && w.Action() != engine.FlipBack {
		return
	}
	piece := w.First(pose)
	tries := pose.Get(piece).turned(w.Action() == engine.Flip)
	steer(w, piece, engine.Turned, tries[:]...)
}

// turned returns the poses that a quarter turn may end in, the preferred one first.
func (p poseData) turned(clockwise bool) (tries [5]poseData) {
	table := &usualKicks
	if p.shape == shapeI {
		table = &longKicks
	}
	offsets := table[p.state]
	sign := +1
	if clockwise {
		p.state = (p.state + 1) % states
	} else { // undo the clockwise turn that leads here
		p.state = (p.state + states - 1) % states
		offsets = table[p.state]
		sign = -1
	}
	for i, kick := range offsets {
		tries[i] = p.moved(sign*kick.x, -sign*kick.y)
	}
	return tries
}
