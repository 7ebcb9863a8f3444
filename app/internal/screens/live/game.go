// Package live is a game that people play on a screen: its driver, its keys and its boards. The play
// screen holds one, and so do an online match and the retry of a move.
package live

import (
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Game is a game of the library that is running, with the keys and the pointer that play it. It has no pause, no
// result and no way out: the screen that holds it decides those.
type Game struct {
	*library.Game
	Driver *driver.Driver
	Keys   *input.Keymap
	Boards []view.Board // as of the last call of Look

	shell    *ui.Shell
	hints    []view.KeyHint
	owesSave bool             // a key has been played since the last Advance
	hintsFor []*engine.Plugin // those that were in the game when the hints were made
}

// Options fit a live game to the screen that holds it.
type Options struct {
	// Seats say who plays each world. Without any, the player has the first, and the mode's rival
	// or another person has a second.
	Seats []driver.Seat
	// Ticked is called after each tick of each world. It must pass the world to [ui.Shell.Ticked].
	Ticked func(*engine.World)
}

// New returns a game whose clock waits for its driver to be started.
func New(s *ui.Shell, game *library.Game, options Options) *Game {
	g := &Game{Game: game, shell: s}
	if len(options.Seats) == 0 {
		options.Seats = usualSeats(s, g.Mode(), game.Session.Setup())
	}
	g.Driver = driver.New(game.Session, options.Seats, options.Ticked)
	setup := game.Session.Setup()
	controls := g.Mode().ControlsWith(slices.Concat(setup.Twists, setup.Pool))
	if g.Driver.Person(0) != nil && g.Driver.Person(1) != nil {
		controls = g.Mode().DuelControlsWith(setup.Twists)
	}
	g.Keys = s.Keymap(controls)
	g.Look()
	return g
}

func usualSeats(s *ui.Shell, mode *engine.Mode, setup engine.Setup) []driver.Seat {
	seats := []driver.Seat{driver.NewPerson(mode)}
	if mode.Duel.Enabled {
		seats = append(seats, rivalSeat(s, mode, setup))
	}
	return seats
}

// Look returns a board for each world, as it now stands. They are valid until the next call.
func (g *Game) Look() []view.Board {
	g.Boards = ui.Look(g.shell, g.Mode(), g.Session, g.Boards)
	return g.Boards
}

// Advance runs the ticks that are due.
func (g *Game) Advance() {
	g.Driver.Advance(g.shell.Now())
	g.owesSave = false
	if g.Driver.IsRunning() && !g.Driver.HasRemote() {
		g.Autosave()
	}
}

// NextChange is part of [ui.Animated].
func (g *Game) NextChange() (time.Duration, bool) {
	if g.owesSave {
		return g.shell.Now(), true
	}
	at, changes := g.Driver.NextTick(g.shell.Now())
	if changes && slices.ContainsFunc(g.Boards, func(board view.Board) bool { return board.Ghost.Fleeting }) {
		at = min(at, g.shell.Now()+driver.Tick)
	}
	return at, changes
}

func rivalSeat(s *ui.Shell, mode *engine.Mode, setup engine.Setup) driver.Seat {
	var rival engine.Pilot
	if mode.Duel.Rival != nil {
		rival = mode.Duel.Rival(setup)
	}
	if rival == nil {
		return driver.NewPerson(mode)
	}
	return driver.PooledBot(rival, s.Platform.Searches.DoFirst)
}

// Mode returns the mode that is being played.
func (g *Game) Mode() *engine.Mode { return &g.Entry.Mode }

// IsUntimed reports whether the game waits for each move.
func (g *Game) IsUntimed() bool { return g.Session.Untimed() }

// HasResult reports whether the game has stopped, at its end or at the end of a stage.
func (g *Game) HasResult() bool {
	return g.Driver.Status() != components.Playing && !g.Driver.IsRunning()
}

// HasNeighbour reports whether there is a level before this one (-1) or after it (+1).
func (g *Game) HasNeighbour(step int) bool {
	_, ok := g.Entry.Neighbour(g.Session.Setup(), step)
	return ok
}
