package enginetest

import (
	"errors"
	"fmt"
	"slices"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// checkState holds a mode to its promise that all its state is in the world. The engine takes that
// promise on trust, so this adds a system that promises nothing, which has the mode put on trial.
func checkState(mode engine.Mode, setup engine.Setup) error {
	if setup.Seed > 2 {
		return nil // a trial is many games already
	}
	trusted := copyError(mode, setup) == nil
	if !trusted {
		return nil // it promised nothing, and the engine has found it out
	}
	mode.Schedule = append(slices.Clone(mode.Schedule), engine.System{Name: "Trial", Run: func(*engine.World) {}})
	return copyError(mode, setup)
}

func copyError(mode engine.Mode, setup engine.Setup) error {
	s, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	_, err = s.World().Copy()
	return err
}

// checkClaims plays a game of pairs a system at a time, and holds each to what it declares.
func checkClaims(mode engine.Mode, setup engine.Setup) error {
	s, err := engine.NewSession(mode, setup)
	if err != nil || !s.World().Has(systems.Rules) {
		return err
	}
	a := auditor{mode: mode, w: s.World()}
	random := engine.NewRand(setup.Seed)
	pilot := bot.Bot(bot.Greedy).Pilot(bot.Pace{})
	for s.Tick() < ticksPerGame && !s.Status().Over() {
		action := pilot(a.w) // a bot makes the targets and the long games that random keys do not
		if s.Status() == components.Cleared || random.Intn(8) == 0 || s.Awaiting() && action == engine.None {
			action = anyAction(mode, s, &random)
		}
		err := a.tick(s, action)
		if err != nil {
			return fmt.Errorf("tick %d: %w", s.Tick(), err)
		}
	}
	return s.Err()
}

// auditor follows one world through a game.
type auditor struct {
	mode     engine.Mode
	w        *engine.World
	landed   bool         // a pair has landed since the last was dealt
	expected *rules.Board // what the laws say that the last drop leaves, until it is at rest
}

// wellState is what a system that keeps out of the way must leave alone.
type wellState struct {
	board   rules.Board // with its laws
	pair    systems.Placement
	blocks  int
	phase   components.Phase
	playing bool
}

func stateOf(w *engine.World) wellState {
	state := wellState{
		board:   systems.Snapshot(w),
		blocks:  systems.AllBlocks(w).Count(),
		phase:   engine.The(w, components.Well).Phase,
		playing: w.Progress().Status == components.Playing,
	}
	pair, ok := systems.PairOf(w)
	if ok {
		state.pair = pair.Placement()
	}
	return state
}

func (a *auditor) tick(s *engine.Session, action engine.Action) error {
	next := a.nextPicture()
	counted := engine.The(a.w, components.Tally).Vanished
	forecast, foreseen := systems.Forecast{}, false
	if action == engine.Drop && systems.ForeseenByLaws(a.w) {
		forecast, foreseen = systems.Foresee(a.w)
	}
	before := stateOf(a.w)
	var errs []error
	for tick := s.Inspect(action, action); !tick.Done(); {
		system := tick.Run()
		after := stateOf(a.w)
		errs = append(errs, checkScope(system, &before, &after), a.checkLaws(&after))
		before = after
	}
	if foreseen && a.w.Happened(engine.Dropped) {
		a.expected = &forecast.Board
	}
	return errors.Join(append(errs, a.checkTally(counted), a.checkNext(next), checkBlocks(a.w))...)
}

// checkTally compares this tick's targets with the tally's count before it. A mode may set the tally back.
func (a *auditor) checkTally(before int) error {
	counted := engine.The(a.w, components.Tally).Vanished - before
	made := a.w.CountEvents(engine.Vanished)
	switch {
	case counted > made:
		return errors.New("a target was counted twice: Vanish counts the tally, so no other system adds to it")
	case counted < made && made > 0:
		return errors.New("a target was not counted: call systems.VanishBlock, in place of emitting Vanished")
	}
	return nil
}

func checkScope(system engine.System, before, after *wellState) error {
	betweenMoves := before.phase == components.Ready || before.phase == components.Idle
	switch {
	case *before == *after:
		return nil
	case system.Changes == engine.ScoreOnly:
		return fmt.Errorf("system %q declares ScoreOnly, but changed a block, a law or the phase", system.Name)
	case system.Changes == engine.BetweenMoves && !betweenMoves && before.playing && after.playing:
		return fmt.Errorf("system %q declares BetweenMoves, but changed a block, a law or the phase during %v",
			system.Name, before.phase)
	}
	return nil
}

// checkLaws compares the board with what the laws said, as soon as a drop has come to rest.
func (a *auditor) checkLaws(now *wellState) error {
	expected := a.expected
	if expected == nil || now.phase != components.Ready && now.playing {
		return nil
	}
	a.expected = nil
	if now.playing && now.board != *expected {
		return fmt.Errorf("the systems declare that they keep to the laws, which leave %q, but they left %q",
			expected.Lines(), now.board.Lines())
	}
	return nil
}

// nextPicture returns the pair that a game with plugins shows as next, if one may be dealt in this tick.
func (a *auditor) nextPicture() []view.Tile {
	moving := engine.The(a.w, components.Well).Phase == components.Reveal
	if !a.landed || moving || !hasOwnPlugin(a.w) || len(*engine.The(a.w, components.Queue)) == 0 {
		return nil
	}
	board := Look(a.mode, a.w)
	for _, panel := range slices.Concat(board.Right, board.Left) {
		if panel.Secret && len(panel.Pictures) > 0 {
			return panel.Pictures[0].Tiles
		}
	}
	return nil
}

// checkNext compares a pair that has just been dealt with what was shown of it.
func (a *auditor) checkNext(shown []view.Tile) error {
	a.landed = (a.landed || a.w.Happened(engine.Landed)) && !a.w.Happened(engine.Dealt)
	if shown == nil || !a.w.Happened(engine.Dealt) || a.w.Happened(engine.Advanced) {
		return nil
	}
	for _, tile := range Look(a.mode, a.w).Tiles {
		alike := func(other view.Tile) bool {
			return other.Shape == tile.Shape && other.Label == tile.Label && other.Sprite == tile.Sprite
		}
		if tile.Style&view.Active != 0 && !slices.ContainsFunc(shown, alike) {
			return fmt.Errorf("next showed %+v, but %+v arrived: change a pair with a systems.Dealing hook", shown, tile)
		}
	}
	return nil
}
