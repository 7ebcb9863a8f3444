package driver

import (
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/view"
)

const (
	// graceTime forgives late and early keys. For this long after a piece lands by itself, a drop is taken to have
	// been meant for that piece. A key that comes between two pieces waits this long for the next.
	graceTime = 130 * time.Millisecond
	maxQueued = 64
)

// Person is the seat of someone at this machine. It queues what they ask for until a tick takes it.
type Person struct {
	mode          *engine.Mode
	untimed       bool
	queue         []request
	betweenPieces bool
	noDropUntil   time.Duration
	landed, dealt int
}

// request is an action or, if that is None, a place that becomes actions when its turn comes.
type request struct {
	time   time.Duration
	action engine.Action
	place  view.Point
	commit bool
}

func (r request) isHover() bool { return r.action == engine.None && !r.commit }

// NewPerson returns an empty seat at a game of a mode.
func NewPerson(mode *engine.Mode) *Person { return &Person{mode: mode} }

// Press queues an action.
func (p *Person) Press(action engine.Action, now time.Duration) {
	p.add(request{time: now, action: action})
}

// Point queues the actions that steer to a place and, with commit, act there.
func (p *Person) Point(place view.Point, commit bool, now time.Duration) {
	if p.mode.Point != nil {
		p.add(request{time: now, place: place, commit: commit})
	}
}

// IsIdle reports whether an action would be used at once.
func (p *Person) IsIdle() bool { return len(p.queue) == 0 && !p.betweenPieces }

// Pieces returns how many pieces have landed, and how many have been dealt, at this seat.
func (p *Person) Pieces() (landed, dealt int) { return p.landed, p.dealt }

func (p *Person) add(r request) {
	drops := r.action == engine.Drop || r.commit
	if drops && r.time < p.noDropUntil {
		return
	}
	last := len(p.queue) - 1
	if r.action == engine.None && last >= 0 && p.queue[last].isHover() {
		p.queue = p.queue[:last] // the pointer has moved on
	}
	if len(p.queue) < maxQueued {
		p.queue = append(p.queue, r)
	}
}

// prepare turns a pointed-at place at the head of the queue into the actions that steer there. It reports
// whether the next tick may take an action.
func (p *Person) prepare(w *engine.World, now time.Duration) bool {
	for len(p.queue) > 0 {
		first := p.queue[0]
		if p.betweenPieces && !p.untimed && now < first.time+graceTime {
			return false
		}
		if first.action != engine.None {
			return true
		}
		p.queue = slices.Replace(p.queue, 0, 1, p.stepsTo(first, w)...)
	}
	return false
}

func (p *Person) stepsTo(r request, w *engine.World) []request {
	var steps []request
	for _, action := range p.mode.Point(w, r.place, r.commit) {
		if action != engine.None {
			steps = append(steps, request{time: r.time, action: action})
		}
	}
	return steps
}

func (p *Person) action(w *engine.World, now time.Duration) engine.Action {
	ready := p.prepare(w, now)
	if !ready {
		return engine.None
	}
	action := p.queue[0].action
	p.queue = slices.Delete(p.queue, 0, 1)
	return action
}

// observe learns from the tick that has just run whether a piece is in play.
func (p *Person) observe(w *engine.World, now time.Duration) {
	for _, event := range w.Events() {
		switch event.Kind {
		case engine.Dealt:
			p.betweenPieces = false
			p.dealt++
		case engine.Landed:
			p.betweenPieces = true
			p.landed++
			byItself := !w.Happened(engine.Dropped) && w.Action() != engine.Down
			if byItself {
				p.noDropUntil = now + graceTime
			}
		}
	}
}

// forgetPiece drops what is known of the piece in play. Call it when the world has been rewound, since it then
// has another piece.
func (p *Person) forgetPiece() {
	p.queue = nil
	p.betweenPieces = false
	p.noDropUntil = 0
	p.landed++
}
