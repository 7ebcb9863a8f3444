// Package enginetest checks that a mode keeps the promises that the app and the frontends rely on:
// see [Check]. To test one rule of a game of pairs from a text board, see [Lay].
package enginetest

import (
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

const (
	games        = 6
	ticksPerGame = 1500
	ticksPerHint = 750 // on average; a hint through the real systems plays a thousand drops
)

// Check plays seeded random games of a mode, across its options, twists and built-in levels. It fails t if:
//   - play panics, or the same presses give another game;
//   - looking, pointing or asking for a hint changes the game;
//   - a tile cannot be drawn;
//   - the ghost promises what the systems do not deliver, or a plugin's pair is not what Next showed;
//   - a system changes more than it declares, or a board never comes to rest;
//   - a plugin leaves half a pair in play, two blocks in one cell, or a block that should have fallen;
//   - the picture changes sooner than [engine.World.Rest] said;
//   - an untimed game does not await its player, or cannot redo a move.
func Check(t testing.TB, mode engine.Mode) {
	t.Helper()
	err := checkControls(mode)
	if err != nil {
		t.Fatalf("%s: %v", mode.ID, err)
	}
	for _, card := range mode.Lessons {
		err := checkPictures(card.Pictures)
		if err != nil {
			t.Fatalf("%s, lesson %q: %v", mode.ID, card.Title, err)
		}
	}
	for game := range games {
		setup, err := setupFor(mode, game)
		if err == nil {
			err = checkSetup(mode, setup)
		}
		if err != nil {
			t.Fatalf("%s, seed %d, level %d, twists %v: %v", mode.ID, setup.Seed, setup.Level, setup.Twists, err)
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
	setup.Twists = twistsFor(mode, game)
	if mode.Levels == nil {
		return setup, nil
	}
	levels, err := mode.Levels(nil)
	if err != nil {
		return setup, fmt.Errorf("no built-in levels: %w", err)
	}
	if len(levels) == 0 {
		return setup, errors.New("no built-in levels")
	}
	index := game * (len(levels) - 1) / (games - 1)
	setup.Level, setup.Text = index+1, levels[index].Text
	return setup, levels[index].Err
}

// twistsFor chooses no twist for the first game, as many as go together for the second, and a
// random set for each of the rest.
func twistsFor(mode engine.Mode, game int) []string {
	if game == 0 {
		return nil
	}
	random := engine.NewRand(uint64(game))
	offered := slices.Clone(mode.Twists())
	engine.Shuffle(&random, offered)
	var chosen []string
	for _, twist := range offered {
		more, err := mode.SortTwists(append(chosen, twist.ID))
		if err == nil && (game == 1 || random.Intn(2) == 0) {
			chosen = more
		}
	}
	return chosen
}

func checkSetup(mode engine.Mode, setup engine.Setup) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	for _, check := range []func(engine.Mode, engine.Setup) error{
		checkClaims, checkRepeats, checkGhosts, checkRests, checkState,
	} {
		err = check(mode, setup)
		if err != nil {
			return err
		}
	}
	return nil
}

// checkRepeats plays a game while watching it, then again unwatched.
func checkRepeats(mode engine.Mode, setup engine.Setup) error {
	watched, err := playWatched(mode, setup)
	if err != nil {
		return err
	}
	wantHash, wantLook := watched.Hash(), Look(mode, watched.World())
	again, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	again.PlayTo(watched.Tick(), watched.Presses())
	if again.Hash() != wantHash || !reflect.DeepEqual(Look(mode, again.World()), wantLook) {
		return errors.New("the same presses gave another game: " +
			"keep all state in the world, take chance only from its Rand, and change nothing in Look")
	}
	return checkUndo(again)
}

func playWatched(mode engine.Mode, setup engine.Setup) (*engine.Session, error) {
	s, err := engine.NewSession(mode, setup)
	if err != nil {
		return nil, err
	}
	random := engine.NewRand(setup.Seed)
	awaited := false
	for s.Tick() < ticksPerGame && !s.Status().Over() {
		err := watch(mode, s, &random)
		if err != nil {
			return nil, fmt.Errorf("tick %d: %w", s.Tick(), err)
		}
		s.Step(occasionalAction(mode, s, &random), occasionalAction(mode, s, &random))
		if s.Ready() && !s.Status().Over() {
			awaited = true
		}
	}
	if mode.Untimed && !awaited && s.Tick() > 1 {
		return nil, errors.New("the mode is Untimed, so it gets no key until a system calls Await")
	}
	return s, watch(mode, s, &random)
}

// checkUndo takes back the last move and makes it again, twice, for the first time also drops
// the presses that came after it.
func checkUndo(s *engine.Session) error {
	hadMove := s.Undo()
	if !hadMove {
		return nil
	}
	s.Redo()
	want := s.Hash()
	undone := s.Undo()
	redone := s.Redo()
	if !undone || !redone || s.Hash() != want {
		return errors.New("a move that was undone and redone gave another game")
	}
	return nil
}

// occasionalAction is mostly None, unless the game waits for its player.
func occasionalAction(mode engine.Mode, s *engine.Session, random *engine.Rand) engine.Action {
	if s.Ready() || !s.Untimed() && random.Intn(4) == 0 { // an untimed game is given keys only as it waits
		return anyAction(mode, s, random)
	}
	return engine.None
}

// anyAction picks from all the usual actions, bound or not, and the mode's own.
func anyAction(mode engine.Mode, s *engine.Session, random *engine.Rand) engine.Action {
	if s.Status() == components.Cleared {
		return engine.Continue
	}
	actions := mode.GameActions()
	for action := range engine.Continue + 1 {
		actions = append(actions, action)
	}
	return actions[random.Intn(len(actions))]
}

// watch does all that the app may do between two ticks.
func watch(mode engine.Mode, s *engine.Session, random *engine.Rand) error {
	s.Result()
	for _, w := range s.Worlds() {
		board := Look(mode, w)
		if mode.Hint != nil && random.Intn(ticksPerHint) == 0 {
			board.Hint = mode.Hint(w, 1+random.Intn(3)).Tiles
		}
		err := checkBoard(&board)
		if err == nil && mode.Point != nil && random.Intn(10) == 0 {
			err = checkPoint(mode, w, &board, random)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkPoint(mode engine.Mode, w *engine.World, board *view.Board, random *engine.Rand) error {
	at := view.Point{X: random.Intn(board.Columns * view.Unit), Y: random.Intn(board.Rows * view.Unit)}
	commit := random.Intn(2) == 0
	for _, action := range mode.Point(w, at, commit) {
		if !action.InGame() {
			return fmt.Errorf("pointing gave %v, an action that is not for systems", action)
		}
	}
	return nil
}
