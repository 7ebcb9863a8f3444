package app

import (
	"strings"

	"puyo64/engine"
)

// Button is a button of a standard gamepad.
type Button uint8

// The buttons. A is the lowest of the four on the right, and B the rightmost.
const (
	PadLeft Button = iota
	PadRight
	PadUp
	PadDown
	PadA
	PadB
	PadX
	PadY
	PadL
	PadR
	PadStart
	PadBack
)

// padUses says what each button is in a menu, and in play: the first of these actions that the game has.
var padUses = [...]struct {
	menu    engine.Key
	actions []engine.Action
}{
	PadLeft:  {engine.KeyLeft, []engine.Action{engine.Left}},
	PadRight: {engine.KeyRight, []engine.Action{engine.Right}},
	PadUp:    {engine.KeyUp, []engine.Action{engine.Up, engine.Drop}},
	PadDown:  {engine.KeyDown, []engine.Action{engine.Down}},
	PadA:     {engine.KeyEnter, []engine.Action{engine.Flip}},
	PadB:     {engine.KeyEsc, []engine.Action{engine.FlipBack, engine.Undo, engine.Flip}},
	PadX:     {"", []engine.Action{engine.Drop, engine.Redo}},
	PadY:     {"", []engine.Action{engine.Hint, engine.Restart}},
	PadL:     {"", []engine.Action{engine.Hold, engine.PreviousLevel}},
	PadR:     {"", []engine.Action{engine.Hold, engine.NextLevel}},
	PadStart: {engine.KeyEnter, []engine.Action{engine.Pause}},
	PadBack:  {engine.KeyEsc, nil},
}

const padPrefix = "pad"

// PadKey returns the key for a button, to pass to [App.Press] and [App.Release]. When two
// people play, even-numbered pads are the first and odd ones the second.
func PadKey(pad int, button Button) engine.Key {
	return engine.Key(padPrefix + string([]byte{'0' + byte(pad&1), 'a' + byte(button)}))
}

func padButton(key engine.Key) (pad int, button Button, ok bool) {
	rest, ok := strings.CutPrefix(string(key), padPrefix)
	if !ok || len(rest) != 2 || int(rest[1]-'a') >= len(padUses) {
		return 0, 0, false
	}
	return int(rest[0] & 1), Button(rest[1] - 'a'), true
}

// menuKey returns the keyboard's twin of a button. B backs out of any menu but the main one,
// where one press too many would exit.
func menuKey(key engine.Key, mainMenu bool) engine.Key {
	_, button, ok := padButton(key)
	switch {
	case !ok:
		return key
	case button == PadB && mainMenu:
		return ""
	}
	return padUses[button].menu
}

// leavesPlay reports whether a key is Esc or its twin on a pad.
func leavesPlay(key engine.Key) bool {
	_, button, isPad := padButton(key)
	return key == engine.KeyEsc || isPad && button == PadBack
}
