package input

import (
	"math"
	"time"

	"puyo64/engine"
)

// Never is the time of something that will not happen without input.
const Never time.Duration = math.MaxInt64

// Keyboard takes a frontend's keys, and gives a target one intent for each thing that the player meant.
type Keyboard interface {
	Press(key engine.Key, now time.Duration)
	Release(key engine.Key)
	// ReleaseAll forgets the keys that are down, as when the window loses focus.
	ReleaseAll()
	// Advance gives the intents that have fallen due.
	Advance(now time.Duration)
	// Deadline returns when Advance is needed by a frontend that sleeps, or Never.
	Deadline() time.Duration
}

// NewKeyboard returns the keyboard for a frontend. One that reports releases has its held keys
// repeated. One that does not is a terminal, which repeats keys itself and must be guarded against.
func NewKeyboard(target Target, reportsReleases bool) Keyboard {
	if reportsReleases {
		return &windowKeyboard{target: target}
	}
	return &terminalKeyboard{target: target}
}
