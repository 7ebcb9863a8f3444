// Package input turns the state of the keyboard, gamepads, mouse and fingers into calls on the app.
package input

import (
	"slices"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/scene"
)

// State is what the devices report in one tick. Places are in device pixels.
type State struct {
	Down    []engine.Key
	Struck  []engine.Key // went down in this tick, even if they were down in the last as well
	Pads    []Pad        // in the order in which they were connected
	Mouse   Mouse
	Fingers []Finger
}

// Reader follows the devices from tick to tick.
type Reader struct {
	App   *app.App
	Scene *scene.Scene
	// Touch reports whether fingers were the last thing used.
	Touch bool
	// Pointing reports whether the mouse is over something to click.
	Pointing bool

	down, wasDown []engine.Key
	mouse         Mouse
	resting       Mouse // where the mouse last counted as having moved
	click         gesture
	touches       []gesture
}

// Read passes on what has changed, and reports whether anything is in use.
func (r *Reader) Read(state *State) (active bool) {
	r.wasDown = append(r.wasDown[:0], r.down...)
	r.down = append(r.down[:0], state.Down...)
	for i, pad := range state.Pads {
		r.readPad(i, pad)
	}
	if len(r.down) > 0 {
		r.Touch = false
	}
	active = r.readMouse(state.Mouse)
	r.readFingers(state.Fingers)
	r.pressKeys(state.Struck)
	r.Scene.Held = r.down
	return active || len(r.down) > 0 || len(state.Fingers) > 0
}

// pressKeys treats keys, pad buttons and buttons under a pointer alike.
func (r *Reader) pressKeys(struck []engine.Key) {
	for _, key := range r.wasDown {
		if !slices.Contains(r.down, key) {
			r.App.Release(key)
		}
	}
	for i, key := range r.down {
		if !slices.Contains(r.down[:i], key) && (!slices.Contains(r.wasDown, key) || slices.Contains(struck, key)) {
			r.App.Press(key)
		}
	}
}

func (r *Reader) tap(key engine.Key) {
	r.App.Press(key)
	r.App.Release(key)
}
