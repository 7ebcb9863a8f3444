// Package enginetest checks that a mode keeps the promises that the app and the frontends rely on.
package enginetest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

const (
	games        = 6
	ticksPerGame = 1500
)

// Check plays seeded random games of a mode, across its options and built-in levels. It
// fails t if play panics, if the same presses give another game, if looking, pointing or
// asking for a hint changes the game, if a tile cannot be drawn, or if an untimed game does not
// await its player or cannot redo a move.
func Check(t testing.TB, mode engine.Mode) {
	t.Helper()
	if err := checkControls(mode); err != nil {
		t.Fatalf("%s: %v", mode.ID, err)
	}
	for _, card := range mode.Lessons {
		if err := checkPictures(card.Pictures); err != nil {
			t.Fatalf("%s, lesson %q: %v", mode.ID, card.Title, err)
		}
	}
	for game := range games {
		setup, err := setupFor(mode, game)
		if err == nil {
			err = checkGame(mode, setup)
		}
		if err != nil {
			t.Fatalf("%s, seed %d, level %d: %v", mode.ID, setup.Seed, setup.Level, err)
		}
	}
}

// Start begins a game, or fails t.
func Start(t testing.TB, mode engine.Mode, setup engine.Setup) *engine.Session {
	t.Helper()
	session, err := engine.NewSession(mode, setup)
	if err != nil {
		t.Fatalf("%s does not start: %v", mode.ID, err)
	}
	return session
}

// Look returns what the player sees of a world.
func Look(mode engine.Mode, w *engine.World) view.Board {
	var board view.Board
	mode.Look(w, &board)
	return board
}

func setupFor(mode engine.Mode, game int) (engine.Setup, error) {
	setup := engine.Setup{Seed: uint64(game + 1), Options: map[string]string{}}
	for _, option := range mode.Options {
		setup.Options[option.Name] = option.Values[game%len(option.Values)]
	}
	if mode.Levels == nil {
		return setup, nil
	}
	levels, err := mode.Levels(nil)
	if err != nil || len(levels) == 0 {
		return setup, fmt.Errorf("no built-in levels: %w", err)
	}
	index := game * (len(levels) - 1) / (games - 1)
	setup.Level, setup.Text = index+1, levels[index].Text
	return setup, levels[index].Err
}

// checkGame plays a game while watching it, then again unwatched.
func checkGame(mode engine.Mode, setup engine.Setup) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	watched, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	random, awaited := engine.NewRand(setup.Seed), false
	for watched.Tick() < ticksPerGame && !watched.Status().Over() {
		if err := watch(mode, watched, &random); err != nil {
			return fmt.Errorf("tick %d: %w", watched.Tick(), err)
		}
		watched.Step(randomAction(watched, &random), randomAction(watched, &random))
		awaited = awaited || watched.Awaiting() && !watched.Status().Over()
	}
	if mode.Untimed && !awaited && watched.Tick() > 1 {
		return errors.New("the mode is Untimed, so it gets no key until a system calls Await")
	}
	again, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	again.PlayTo(watched.Tick(), watched.Presses())
	if again.Digest() != watched.Digest() || !reflect.DeepEqual(Look(mode, again.World()), Look(mode, watched.World())) {
		return fmt.Errorf("the same presses gave another game: keep all state in the world, take chance only from its Rand, and change nothing in Look")
	}
	return errors.Join(checkUndo(again), watch(mode, watched, &random))
}

// checkUndo takes back the last move and makes it again, twice, for the first time also drops
// the presses that came after it.
func checkUndo(s *engine.Session) error {
	if !s.Undo() {
		return nil
	}
	s.Redo()
	if want := s.Digest(); !s.Undo() || !s.Redo() || s.Digest() != want {
		return errors.New("a move that was undone and redone gave another game")
	}
	return nil
}

func randomAction(s *engine.Session, random *engine.Rand) engine.Action {
	switch {
	case s.Status() == components.Cleared:
		return engine.Continue
	case s.Awaiting() || !s.Untimed() && random.Intn(4) == 0: // an untimed game is given keys only as it waits
		return engine.Action(random.Intn(int(engine.Continue) + 1))
	}
	return engine.None
}

// watch does all that the app may do between two ticks.
func watch(mode engine.Mode, s *engine.Session, random *engine.Rand) error {
	s.Result()
	for _, w := range s.Worlds() {
		board := Look(mode, w)
		if mode.Hint != nil && random.Intn(200) == 0 {
			board.Hint = mode.Hint(w, 1+random.Intn(3)).Tiles
		}
		if err := checkBoard(&board); err != nil {
			return err
		}
		if mode.Point != nil && random.Intn(10) == 0 {
			at := view.Point{X: random.Intn(board.Columns * view.Unit), Y: random.Intn(board.Rows * view.Unit)}
			if slices.ContainsFunc(mode.Point(w, at, random.Intn(2) == 0), func(a engine.Action) bool { return !a.InGame() }) {
				return fmt.Errorf("pointing gave an action that is not for systems")
			}
		}
	}
	return nil
}
