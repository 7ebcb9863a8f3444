package input

import (
	"slices"
	"time"

	"puyo64/engine"
)

// windowKeyboard knows which keys are down, and repeats them at the pace that the screen asks for.
type windowKeyboard struct {
	target Target
	held   []heldKey // in the order in which they were pressed
}

type heldKey struct {
	key    engine.Key
	intent Intent
	moment Moment        // when it was last looked at
	due    time.Duration // when it next acts
}

func (k *windowKeyboard) Press(key engine.Key, now time.Duration) {
	intent := k.target.Interpret(key)
	k.Release(key)
	k.held = append(k.held, heldKey{
		key:    key,
		intent: intent,
		moment: k.target.Moment(intent.Player),
		due:    after(now, intent.Repeat.Delay),
	})
	k.target.Act(intent)
}

func (k *windowKeyboard) Release(key engine.Key) {
	k.held = slices.DeleteFunc(k.held, func(held heldKey) bool { return held.key == key })
}

func (k *windowKeyboard) ReleaseAll() { k.held = nil }

// Deadline is Never, because a window draws every frame.
func (k *windowKeyboard) Deadline() time.Duration { return Never }

func (k *windowKeyboard) Advance(now time.Duration) {
	for i := range k.held {
		held := &k.held[i]
		k.follow(held, now)
		if now < held.due || k.isOverruled(i) || !k.target.Ready(held.intent) {
			continue
		}
		held.due = after(now, held.intent.Repeat.Interval)
		k.target.Act(held.intent)
	}
}

// follow ends a held key's repeats when its screen or piece has gone. The repeats of a key that steers start
// again instead, so that it counts as soon as there is something to steer.
func (k *windowKeyboard) follow(held *heldKey, now time.Duration) {
	before, moment := held.moment, k.target.Moment(held.intent.Player)
	if moment == before {
		return
	}
	intent := k.target.Interpret(held.key)
	held.moment = k.target.Moment(intent.Player)
	sameScreen := moment.Screen == before.Screen
	switch {
	case intent.Reach != Steering:
		if !sameScreen || !held.intent.Reach.covers(before, moment) {
			held.due = Never
		}
	case !sameScreen, held.due == Never && moment.Dealt != before.Dealt:
		held.intent = intent
		held.due = now
	}
}

// isOverruled reports whether a later key pulls the other way. The earlier one resumes when that is let go.
func (k *windowKeyboard) isOverruled(i int) bool {
	earlier := k.held[i].intent
	return slices.ContainsFunc(k.held[i+1:], func(later heldKey) bool {
		return later.intent.Player == earlier.Player && areOpposite(later.intent.Action, earlier.Action)
	})
}

func areOpposite(a, b engine.Action) bool {
	a, b = min(a, b), max(a, b)
	return a == engine.Left && b == engine.Right || a == engine.Up && b == engine.Down
}

// after returns the time of a repeat, which is Never for a key that has no pace.
func after(now, wait time.Duration) time.Duration {
	if wait == 0 {
		return Never
	}
	return now + wait
}
