package engine

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"puyo64/components"
	"puyo64/engine/internal/deep"
)

// State that a mode keeps in a closure or a package variable is not copied with its worlds, and
// running a copy would disturb it. No reflection can see such state. So a mode with a system that
// may change [Anything] is put on trial: random games are played twice, once straight through and
// once moving from copy to copy. They must come out the same.
const (
	trialLegs     = 20  // in all; each leg after a game's first is played on a new copy
	trialLegTicks = 100 // the length of a leg
)

var errOutsideState = errors.New("a copy of this game plays differently: " +
	"keep all state in components, not in closures or package variables, " +
	"and mark as engine.Immutable any pointer type that is compared")

// trial is whether a session's mode has been tried, and the verdict.
type trial struct {
	done bool
	err  error
}

// verdicts remembers the trials of one schedule, so that each game that uses it is tried only once.
type verdicts struct{ byGame sync.Map }

// untried gives a new schedule an empty store for its verdicts.
func (s Schedule) untried() Schedule {
	fresh := &verdicts{}
	for i := range s {
		s[i].trials = fresh
	}
	return s
}

// verdicts returns the schedule's verdicts, or nil if it was put together without its methods.
func (s Schedule) verdicts() *verdicts {
	foreign := func(system System) bool { return system.trials != s[0].trials }
	if slices.ContainsFunc(s, foreign) {
		return nil
	}
	return s[0].trials
}

// declaresAll reports whether every system and hook of the mode promises to keep its state in the world.
func (m *Mode) declaresAll() bool {
	return !slices.ContainsFunc(m.Plugins(), (*Plugin).isUndeclared) && !slices.ContainsFunc(m.Schedule, System.isUndeclared)
}

func (s System) isUndeclared() bool { return s.Changes == Anything }

func (p *Plugin) isUndeclared() bool {
	return p.Changes == Anything && (len(p.Hooks) > 0 || slices.ContainsFunc(p.Systems, System.isUndeclared))
}

// tryMode finds the verdict as a session begins, so that no frame waits for it. If the schedule has no store
// for verdicts, the trial is put off until a copy is first wanted, which may be never.
func (s *Session) tryMode() {
	if s.mode.declaresAll() {
		s.trial = trial{done: true}
		return
	}
	known := s.mode.Schedule.verdicts()
	if known == nil {
		return
	}
	game := fmt.Sprintf("%s %q %q %x", s.mode.ID, s.setup.Options, s.setup.Twists, deep.MixString(0, s.setup.Text))
	verdict, tried := known.byGame.Load(game)
	if tried {
		s.trial = verdict.(trial)
		return
	}
	s.trial = trial{done: true, err: s.runTrial()}
	known.byGame.Store(game, s.trial)
	s.mustStart() // which puts back any outside state that the trial changed
}

func (s *Session) checkCopyable() error {
	if s.midTick {
		return errMidTick
	}
	if !s.trial.done {
		s.trial = trial{done: true, err: s.runTrial()}
		s.restoreOutsideState()
	}
	return s.trial.err
}

func (s *Session) runTrial() (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("%w (panic: %v)", errOutsideState, cause)
		}
	}()
	random := NewRand(s.setup.Seed)
	for legs := 0; legs < trialLegs && err == nil; {
		straight := s.freshForTrial()
		hashes := straight.playAtRandom(&random, trialLegs-legs)
		err = s.freshForTrial().playOnCopies(straight.presses, hashes)
		legs += len(hashes)
	}
	return err
}

// freshForTrial returns a new game that has the undeclared plugins which a system may add later.
// Random play would seldom get as far as that.
func (s *Session) freshForTrial() *Session {
	again := s.fresh()
	for _, w := range again.worlds {
		for _, p := range w.Stock() {
			if p.isUndeclared() && findPlugin(s.mode.plugins.offered, p.ID) == nil {
				_ = w.AddPlugin(p.ID) // one that conflicts with another goes untried
			}
		}
	}
	return again
}

// playAtRandom plays a random game in legs, which are short stretches of ticks, and returns the hash after
// each.
func (s *Session) playAtRandom(random *Rand, legs int) []uint64 {
	actions := append(s.mode.GameActions(), None, None)
	var hashes []uint64
	for {
		for range trialLegTicks {
			action := actions[random.Intn(len(actions))]
			if s.Status() == components.Cleared {
				action = Continue
			}
			s.Step(action, action)
		}
		hashes = append(hashes, s.Hash())
		if len(hashes) == legs || s.Status().Over() {
			return hashes
		}
	}
}

// playOnCopies plays each leg on a copy, after letting the original run on for a part of it.
func (s *Session) playOnCopies(presses []Press, hashes []uint64) error {
	for leg, want := range hashes {
		copied, err := s.copyState()
		if err != nil {
			return err
		}
		start := leg * trialLegTicks
		s.PlayTo(start+trialLegTicks/3+leg, presses)
		s.adopt(copied)
		s.PlayTo(start+trialLegTicks, presses)
		if s.Hash() != want {
			return errOutsideState
		}
	}
	return nil
}

// restoreOutsideState plays the game again, which puts back any outside state that the trial changed.
// If there is such state it may point into a world, so then it is s's own worlds that play again.
func (s *Session) restoreOutsideState() {
	tick, presses := s.Tick(), s.presses
	again := s.fresh()
	again.PlayTo(tick, presses)
	if s.trial.err == nil || again.Hash() != s.Hash() {
		return
	}
	history := s.history
	s.history = again.history
	s.mustStart()
	s.PlayTo(tick, presses)
	s.history = history
}
