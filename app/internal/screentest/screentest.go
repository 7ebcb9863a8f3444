// Package screentest plays the whole app, with all the built-in modes, for the tests of its parts.
// Such a test is in an external test package, because the app imports the package that it tests.
package screentest

import (
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// NewGame chooses a mode from the main menu, and then a new game if it offers a saved one.
func (p *Player) NewGame(name string) {
	p.Pick(name)
	if p.Screen().Layout == view.List {
		p.Pick("New game")
	}
}

// ToMainMenu presses Esc until the main menu is on show.
func (p *Player) ToMainMenu() {
	for p.Screen().Layout != view.Home {
		p.Tap(engine.KeyEsc)
	}
}

// ExpectNo fails the test if the screen has a text.
func (p *Player) ExpectNo(text string) {
	p.T.Helper()
	if strings.Contains(p.Text(), text) {
		p.T.Fatalf("%q is on:\n%s", text, p.Text())
	}
}

// The two kinds of frontend.
var (
	Terminal = app.Frontend{}
	Window   = app.Frontend{Window: true}
)

// Player is a driver that knows the game of 64.
type Player struct{ *apptest.Driver }

// Start opens the app on every built-in mode.
func Start(t *testing.T, config app.Config) *Player {
	t.Helper()
	config.Modes = catalog.Modes()
	return &Player{apptest.Start(t, config)}
}

// StartClassic opens Classic with the first pair against the left wall.
func StartClassic(t *testing.T, frontend app.Frontend) *Player {
	t.Helper()
	p := Start(t, app.Config{Frontend: frontend, Mode: "classic", Seed: apptest.Seed(1)})
	for p.Column() != 0 {
		p.Tap(engine.KeyLeft)
	}
	return p
}

// Again closes the app and opens another on the same files.
func (p *Player) Again(t *testing.T, config app.Config) *Player {
	t.Helper()
	p.Close()
	config.Home = p.Config.Home
	return Start(t, config)
}
