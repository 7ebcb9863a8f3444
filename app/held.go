package app

import (
	"slices"
	"time"

	"puyo64/engine"
)

// The pace of a held arrow outside play.
const (
	menuRepeatDelay    = 21 * Tick
	menuRepeatInterval = 4 * Tick
)

// With no clock there is no hurry, and one step too many can spoil a level.
const (
	untimedExtraDelay    = 7 * Tick
	untimedExtraInterval = 3 * Tick
)

// heldKeys are the keys that are down and repeat, in the order in which they were pressed.
type heldKeys []heldKey

type heldKey struct {
	key            engine.Key
	binding        engine.Binding // in play
	next, interval time.Duration
}

func (h *heldKeys) clear() { *h = (*h)[:0] }

func (h *heldKeys) release(key engine.Key) {
	*h = slices.DeleteFunc(*h, func(held heldKey) bool { return held.key == key })
}

// overruled reports whether a later key pulls the other way. The earlier one resumes when that is let go.
func (h heldKeys) overruled(i int) bool {
	return slices.ContainsFunc(h[i+1:], func(later heldKey) bool {
		return later.binding.Player == h[i].binding.Player && opposed(later.binding.Action, h[i].binding.Action)
	})
}

func opposed(a, b engine.Action) bool {
	a, b = min(a, b), max(a, b)
	return a == engine.Left && b == engine.Right || a == engine.Up && b == engine.Down
}

// holdKey begins to repeat a key, if it is one that does.
func (a *App) holdKey(key engine.Key) {
	a.held.release(key)
	if p, playing := a.top().(*play); playing {
		if binding, _ := p.keys.find(key); binding.Repeats && p.running() {
			settings := a.store.Settings()
			delay, interval := wholeTicks(settings.RepeatDelayMS), wholeTicks(settings.RepeatIntervalMS)
			if p.game.Untimed {
				delay, interval = delay+untimedExtraDelay, interval+untimedExtraInterval
			}
			a.held = append(a.held, heldKey{key, binding, a.now + delay, interval})
		}
		return
	}
	switch menuKey(key, false) {
	case engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown:
		a.held = append(a.held, heldKey{key: key, next: a.now + menuRepeatDelay, interval: menuRepeatInterval})
	}
}

func (a *App) repeatHeldKeys() {
	for i := range len(a.held) {
		if i >= len(a.held) { // a repeat changed screens, which lets go of all keys
			return
		}
		held := &a.held[i]
		if a.now < held.next || a.held.overruled(i) {
			continue
		}
		if p, playing := a.top().(*play); playing && !p.takesRepeat(held.binding.Player) {
			continue
		}
		held.next = a.now + held.interval
		a.deliver(held.key)
	}
}

func wholeTicks(milliseconds int) time.Duration {
	return max((time.Duration(milliseconds) * time.Millisecond).Round(Tick), Tick)
}
