// Package input turns the keyboard, gamepads, the mouse and fingers into calls on the app.
//
// A press of a finger or of the mouse's button is a gesture. It belongs to the screen and the piece that were
// on show when it began, and does nothing once they are gone or if the system cancels it.
package input

import (
	"slices"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

// State is what the devices report in one tick. Places are in device pixels.
type State struct {
	Down    []engine.Key
	Struck  []engine.Key // each press since the last tick, in order, even of a key that is up again
	Pads    []Pad
	Mouse   Mouse
	Touches []Touch // what fingers have done since the last tick, in order
}

// Strike notes that a key has gone down. One with no name is ignored.
func (s *State) Strike(key engine.Key) {
	if key != "" {
		s.Struck = append(s.Struck, key)
		s.Down = append(s.Down, key)
	}
}

// Reader follows the devices from tick to tick.
type Reader struct {
	App   *app.App
	Scene *scene.Scene
	// Touch reports whether fingers were the last thing used.
	Touch bool
	// Pointing reports whether the mouse is over something to click.
	Pointing bool

	now           int // in ticks
	shown         [2]app.Moment
	down, wasDown []engine.Key
	seats         padSeats
	mouse         mouseState
	gestures      []*gesture
	last          press // of the latest gesture
}

// Shown says that a frame has been made of the app as it now is. That is what the next gesture is about.
func (r *Reader) Shown() {
	for board := range r.shown {
		r.shown[board] = r.App.Moment(board)
	}
}

// Read passes on what has changed, and reports whether anything is in use.
func (r *Reader) Read(state *State) (active bool) {
	r.now++
	active = r.Take(state)
	r.Scene.Held = append(r.Scene.Held[:0], r.down...)
	for _, g := range r.gestures {
		r.linger(g)
		if g.holding {
			r.Scene.Held = append(r.Scene.Held, g.target.Key())
		}
	}
	return active
}

// Take is [Reader.Read] between two ticks: it passes on what has changed, and lets no time pass.
func (r *Reader) Take(state *State) (active bool) {
	r.wasDown = append(r.wasDown[:0], r.down...)
	r.down = append(r.down[:0], state.Down...)
	r.readPads(state.Pads)
	if len(r.down)+len(state.Struck) > 0 {
		r.Touch = false
		r.mouse.giveWay()
	}
	r.pressKeys(state.Struck)
	mouseActive := r.readMouse(state.Mouse)
	for _, touch := range state.Touches {
		r.Touch = true
		r.follow(touch)
	}
	return mouseActive || len(r.down)+len(state.Struck)+len(state.Touches)+len(r.gestures) > 0
}

// pressKeys treats keys and pad buttons alike.
func (r *Reader) pressKeys(struck []engine.Key) {
	for _, key := range r.wasDown {
		if !slices.Contains(r.down, key) {
			r.App.Release(key)
		}
	}
	for _, key := range struck {
		r.App.Press(key)
		if !slices.Contains(r.down, key) {
			r.App.Release(key)
		}
	}
	for i, key := range r.down {
		known := slices.Contains(r.wasDown, key) || slices.Contains(struck, key) || slices.Contains(r.down[:i], key)
		if !known {
			r.App.Press(key)
		}
	}
}

func (r *Reader) tapKey(key engine.Key) {
	r.App.Press(key)
	r.App.Release(key)
}

// playerAt returns whose controls act for a board: its own, if two people play, and otherwise the only person's.
func (r *Reader) playerAt(board int) int {
	if slices.ContainsFunc(r.App.Screen().Keys, func(h view.KeyHint) bool { return h.Board == board }) {
		return board
	}
	return 0
}

// use taps a player's key of a role, whatever it is bound to. A game may have none.
func (r *Reader) use(player int, role view.KeyRole) {
	for _, hint := range r.App.Screen().Keys {
		if hint.Role == role && hint.Board == player && hint.Press != "" {
			r.tapKey(engine.Key(hint.Press))
			return
		}
	}
}
