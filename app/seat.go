package app

import (
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/view"
)

const (
	// graceTime is how long after a piece lands by itself a drop is taken to be meant for it,
	// and how long a key that comes between two pieces waits for the next.
	graceTime = 130 * time.Millisecond
	maxTyped  = 64
)

// seat is one player's place in a game: what they have typed that no tick has yet taken.
type seat struct {
	world         *engine.World
	typed         []typed
	betweenPieces bool
	noDropUntil   time.Duration
}

// typed is an action, or a place that becomes actions when its turn comes.
type typed struct {
	when   time.Duration
	action engine.Action
	aimed  bool
	at     view.Point
	commit bool
}

func (s *seat) add(t typed) {
	if (t.action == engine.Drop || t.commit) && t.when < s.noDropUntil {
		return
	}
	if last := len(s.typed) - 1; t.aimed && last >= 0 && s.typed[last].aimed && !s.typed[last].commit {
		s.typed = s.typed[:last]
	}
	if len(s.typed) < maxTyped {
		s.typed = append(s.typed, t)
	}
}

// ready reports whether an action is waiting that a tick may take now.
func (s *seat) ready(mode *engine.Mode, now time.Duration) bool {
	for len(s.typed) > 0 {
		first := s.typed[0]
		if s.betweenPieces && !mode.Untimed && now < first.when+graceTime {
			return false
		}
		if !first.aimed {
			return true
		}
		var steps []typed
		for _, action := range mode.Point(s.world, first.at, first.commit) {
			steps = append(steps, typed{when: first.when, action: action})
		}
		s.typed = slices.Replace(s.typed, 0, 1, steps...)
	}
	return false
}

func (s *seat) take() engine.Action {
	action := s.typed[0].action
	s.typed = slices.Delete(s.typed, 0, 1)
	return action
}

// observe learns from the tick that has just run whether a piece is in play.
func (s *seat) observe(now time.Duration) {
	for _, event := range s.world.Events() {
		switch event.Kind {
		case engine.Dealt:
			s.betweenPieces = false
		case engine.Landed:
			s.betweenPieces = true
			if !s.world.Happened(engine.Dropped) && s.world.Action() != engine.Down {
				s.noDropUntil = now + graceTime
			}
		}
	}
}
