package input

import (
	"math"
	"slices"

	"puyo64/app"
	"puyo64/engine"
)

// A stick counts as pushed from one tilt until it falls below a smaller one, so that it does not flutter.
const (
	pushedTilt   = 0.55
	releasedTilt = 0.35
)

// Pad is a standard gamepad.
type Pad struct {
	Buttons [app.PadBack + 1]bool
	X, Y    float64 // the left stick, from -1 to 1, with y growing downward
}

// padKeys are made once, as making one allocates.
var padKeys = func() (keys [2][app.PadBack + 1]engine.Key) {
	for pad := range keys {
		for button := range keys[pad] {
			keys[pad][button] = app.PadKey(pad, app.Button(button))
		}
	}
	return keys
}()

// readPad takes a stick for one direction at a time, since up may drop a piece.
func (r *Reader) readPad(index int, pad Pad) {
	keys := &padKeys[index%len(padKeys)]
	way, tilt := wayOf(pad.X, pad.Y), max(math.Abs(pad.X), math.Abs(pad.Y))
	if tilt > pushedTilt || tilt > releasedTilt && slices.Contains(r.wasDown, keys[way]) {
		pad.Buttons[way] = true
	}
	for button, down := range pad.Buttons {
		if down {
			r.down = append(r.down, keys[button])
		}
	}
}

// wayOf returns the direction nearest to a step.
func wayOf(x, y float64) app.Button {
	switch sideways := math.Abs(x) >= math.Abs(y); {
	case sideways && x < 0:
		return app.PadLeft
	case sideways:
		return app.PadRight
	case y < 0:
		return app.PadUp
	}
	return app.PadDown
}
