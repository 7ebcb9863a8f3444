package engine

import (
	"errors"
	"fmt"

	"puyo64/components"
)

// State that a mode keeps in a closure or a package variable is not copied with its worlds, and
// running a copy would disturb it. No reflection can see such state, so before a session is first
// copied its mode is put on trial: random games are played twice, once straight through and once
// moving from copy to copy. They must come out the same.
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
		straight := s.fresh()
		hashes := straight.playAtRandom(&random, trialLegs-legs)
		err = s.fresh().playOnCopies(straight.presses, hashes)
		legs += len(hashes)
	}
	return err
}

// playAtRandom plays from one to so many legs, and returns the hash after each.
func (s *Session) playAtRandom(random *Rand, legs int) []uint64 {
	actions := append(s.mode.Controls.GameActions(), None, None)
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
