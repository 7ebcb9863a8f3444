// Package input turns keys and pad buttons into intents.
//
// A key goes one way: [Keyboard.Press], then the guards against holding and repeating, then
// [Target.Act]. The keyboard remembers the [Moment] at which each key went down, so that holding
// it never acts on a screen or a piece that the player has not seen.
package input

import (
	"time"

	"puyo64/engine"
)

// Intent is what a key means on the screen that is showing.
type Intent struct {
	Key    engine.Key    // outside play, a pad's button is given as its twin on the keyboard
	Action engine.Action // None if the screen binds no action to the key
	Player int
	Reach  Reach
	Repeat Repeat
}

// IsMove reports whether the intent is an action for the game's systems.
func (i Intent) IsMove() bool { return i.Action != engine.None && i.Action.InGame() }

// Reach is how long a key that is held down goes on counting.
type Reach uint8

// The reaches, from the shortest.
const (
	OnePress  Reach = iota // only the press itself
	OnePiece               // until the piece lands
	OneScreen              // until the screen changes, or a dialog comes or goes
	Steering               // a direction against the clock: it counts in any game that it is held into
)

// Repeat is the pace at which a held key acts again, where the frontend reports releases.
// With the zero value it does not.
type Repeat struct {
	Delay, Interval time.Duration
}

// Moment tells apart the screens, and the pieces of one player, that have been on show.
type Moment struct {
	Screen int // changes with every screen, dialog and pause
	Landed int // changes when a piece lands
	Dealt  int // changes when a piece comes into play
}

// Target is the screen that is showing.
type Target interface {
	// Interpret returns what a key would mean now.
	Interpret(engine.Key) Intent
	// Moment returns what a player is looking at.
	Moment(player int) Moment
	// Ready reports whether the intent would be used at once, so that repeats do not pile up.
	Ready(Intent) bool
	Act(Intent)
}

// covers reports whether a key that went down at one moment still counts at another.
func (r Reach) covers(began, now Moment) bool {
	switch r {
	case OnePiece:
		return began.Screen == now.Screen && began.Landed == now.Landed
	case OneScreen:
		return began.Screen == now.Screen
	default:
		return r == Steering
	}
}
