// Package frontendtest checks that a frontend keeps the promises that the app and the games rely on.
// It plays small games of its own through the frontend, as a player would, and reads what is shown.
package frontendtest

import (
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
)

// Subject is the frontend to be checked.
type Subject struct {
	// Frontend is what it gives to [app.Main]. Its Run is not called.
	Frontend app.Frontend
	// Start runs the frontend on an app, with made-up devices, until the test's cleanup.
	// Only the frontend uses the app from then on.
	Start func(*testing.T, *app.App) Player
	// Untimed says that it offers only games that wait for the player.
	Untimed bool
}

// Player is someone in front of a running frontend.
type Player interface {
	// Press taps a key on the frontend's own device.
	Press(engine.Key)
	// Text returns the words that the player can read, or has heard since the last key. It is called
	// again and again during a wait, so a frontend with a made-up clock lets some time pass in it.
	Text() string
	// HasEnded reports whether the frontend has stopped.
	HasEnded() bool
}

// Paster is a Player whose frontend can tell a paste from typing.
type Paster interface {
	Paste(text string)
}

// Check runs a subtest for each promise, and skips those that do not apply.
func Check(t *testing.T, subject Subject) {
	for _, check := range checks {
		t.Run(check.name, func(t *testing.T) { check.run(&visit{T: t, subject: subject}) })
	}
}

// visit is one check of one frontend.
type visit struct {
	*testing.T
	subject Subject
	player  Player
}

// open makes an app with one mode, at the main menu or in play.
func (t *visit) open(mode engine.Mode, inPlay bool) *app.App {
	config := app.Config{Frontend: t.subject.Frontend, Modes: []engine.Mode{mode}, Guest: true}
	if inPlay {
		config.Mode = mode.ID
	}
	a, err := app.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

func (t *visit) start(a *app.App) { t.player = t.subject.Start(t.T, a) }

func (t *visit) play(mode engine.Mode) { t.start(t.open(mode, true)) }

// timeout is only reached by a frontend that fails.
const timeout = 30 * time.Second

func (t *visit) until(what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(timeout)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s. The frontend shows:\n%s", what, t.player.Text())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// expect waits until each of the words is shown, in either case.
func (t *visit) expect(words ...string) {
	t.Helper()
	for _, word := range words {
		word = strings.ToLower(word)
		t.until(word, func() bool { return strings.Contains(strings.ToLower(t.player.Text()), word) })
	}
}
