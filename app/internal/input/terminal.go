package input

import (
	"time"

	"puyo64/engine"
)

// A terminal repeats a held key once after a delay, and then quickly.
const (
	shortestRepeatDelay = 180 * time.Millisecond
	longestRepeatDelay  = 750 * time.Millisecond
	repeatGap           = 100 * time.Millisecond // slower than the 83 ms of macOS, and faster than a finger
	repeatGapWithJitter = 150 * time.Millisecond // once a key is known to be held
)

// backlog is how many repeats of an undo or a redo may arrive at once. More than that have
// piled up behind slow work, and would go on long after the key was let go.
const backlog = 3

// terminalKeyboard tells a terminal's repeats from presses by their timing, and drops those
// that are beyond their key's reach. A first repeat looks just like a second press, so where it
// matters such a key is held in doubt for one repeatGap, to see whether another follows it.
type terminalKeyboard struct {
	target Target

	key        engine.Key    // the last to come
	at         time.Duration // when it came
	began      Moment        // when it last counted
	afterDelay bool          // it came as a first repeat would
	repeating  bool          // it is known to be held
	together   int           // how many of it came in the same instant

	inDoubt bool
	doubted Moment // when the key in doubt came
}

func (k *terminalKeyboard) Press(key engine.Key, now time.Duration) {
	if key != k.key {
		k.settleDoubt()
	}
	intent := k.target.Interpret(key)
	moment := k.target.Moment(intent.Player)
	k.classify(intent, key, now)
	inReach := intent.Reach.covers(k.began, moment)
	switch {
	case k.repeating && (!inReach || k.isBacklog(intent)):
		k.inDoubt = false
	case k.afterDelay && !inReach:
		k.inDoubt = true
		k.doubted = moment
	default:
		k.act(intent)
	}
}

// classify judges a key by the time since the one before.
func (k *terminalKeyboard) classify(intent Intent, key engine.Key, now time.Duration) {
	gap := now - k.at
	again := key == k.key
	// Nobody means two drops this close together, so the second is taken for a repeat.
	startsRepeating := gap < repeatGap && (k.afterDelay || intent.Action == engine.Drop)
	keepsRepeating := gap < repeatGapWithJitter && k.repeating
	k.repeating = again && (startsRepeating || keepsRepeating)
	k.afterDelay = again && gap >= shortestRepeatDelay && gap <= longestRepeatDelay
	k.together++
	if !again || gap > 0 {
		k.together = 1
	}
	k.key = key
	k.at = now
}

func (k *terminalKeyboard) isBacklog(intent Intent) bool {
	return k.together > backlog && (intent.Action == engine.Undo || intent.Action == engine.Redo)
}

func (k *terminalKeyboard) act(intent Intent) {
	k.began = k.target.Moment(intent.Player)
	k.target.Act(intent)
}

// settleDoubt treats the key that might have been a repeat as a real press, unless its screen has closed
// meanwhile.
func (k *terminalKeyboard) settleDoubt() {
	if !k.inDoubt {
		return
	}
	k.inDoubt = false
	intent := k.target.Interpret(k.key)
	if k.target.Moment(intent.Player).Screen == k.doubted.Screen {
		k.act(intent)
	}
}

func (k *terminalKeyboard) Advance(now time.Duration) {
	if now >= k.Deadline() {
		k.settleDoubt()
	}
}

func (k *terminalKeyboard) Deadline() time.Duration {
	if !k.inDoubt {
		return Never
	}
	return k.at + repeatGap
}

func (k *terminalKeyboard) Release(engine.Key) {}

func (k *terminalKeyboard) ReleaseAll() { k.inDoubt = false }
