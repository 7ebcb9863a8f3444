package app

import (
	"puyo64/app/internal/input"
	"puyo64/engine"
)

// Button is a button of a standard gamepad.
type Button uint8

// The buttons. A is the lowest of the four on the right, and B the rightmost.
const (
	PadLeft  = Button(input.PadLeft)
	PadRight = Button(input.PadRight)
	PadUp    = Button(input.PadUp)
	PadDown  = Button(input.PadDown)
	PadA     = Button(input.PadA)
	PadB     = Button(input.PadB)
	PadX     = Button(input.PadX)
	PadY     = Button(input.PadY)
	PadL     = Button(input.PadL)
	PadR     = Button(input.PadR)
	PadStart = Button(input.PadStart)
	PadBack  = Button(input.PadBack)
)

// PadKey returns the key for a button, to pass to [App.Press] and [App.Release]. When two
// people play, even-numbered pads are the first and odd ones the second.
func PadKey(pad int, button Button) engine.Key { return input.PadKey(pad, input.Button(button)) }
