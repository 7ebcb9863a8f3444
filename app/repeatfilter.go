package app

import (
	"time"

	"puyo64/engine"
)

// How a terminal repeats a held key: once after a delay, then quickly.
const (
	shortestRepeatDelay = 180 * time.Millisecond
	longestRepeatDelay  = 750 * time.Millisecond
	repeatGap           = 48 * time.Millisecond // no finger taps this fast
	repeatingGap        = 2 * repeatGap         // allows for jitter once a key is known to be held
)

// repeatFilter makes one press of a key that a terminal repeats. The first repeat looks just
// like a second press, so a press that comes at such a delay is held in doubt for one
// repeatGap, to see whether another follows it.
type repeatFilter struct {
	key       engine.Key
	at        time.Duration // when it last came
	inDoubt   bool
	repeating bool
}

// admit reports whether a key counts at once. Only a guarded one may not.
func (f *repeatFilter) admit(key engine.Key, guarded bool, now time.Duration) bool {
	gap, again := now-f.at, guarded && key == f.key
	repeating := again && (gap < repeatGap || f.repeating && gap < repeatingGap)
	inDoubt := again && gap >= shortestRepeatDelay && gap <= longestRepeatDelay
	*f = repeatFilter{key, now, inDoubt, repeating}
	return !repeating && !inDoubt
}

// interrupt gives up the key in doubt if another has come, which shows that it was a press.
func (f *repeatFilter) interrupt(next engine.Key) (engine.Key, bool) {
	return f.settle(next != f.key)
}

// due gives up the key in doubt if no repeat has followed it.
func (f *repeatFilter) due(now time.Duration) (engine.Key, bool) {
	return f.settle(now >= f.at+repeatGap)
}

func (f *repeatFilter) settle(wasPress bool) (engine.Key, bool) {
	if !f.inDoubt || !wasPress {
		return "", false
	}
	f.inDoubt = false
	return f.key, true
}

func (f *repeatFilter) wake() (time.Duration, bool) { return f.at + repeatGap, f.inDoubt }
