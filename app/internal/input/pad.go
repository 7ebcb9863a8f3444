package input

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

// Buttons are all of a pad's. Of two that mean the same, the better known comes first.
var Buttons = []Button{PadA, PadB, PadX, PadY, PadL, PadR, PadStart, PadBack, PadLeft, PadRight, PadUp, PadDown}

var buttonNames = [...]string{
	PadLeft: "←", PadRight: "→", PadUp: "↑", PadDown: "↓", PadA: "A", PadB: "B", PadX: "X", PadY: "Y",
	PadL: "LB", PadR: "RB", PadStart: "Start", PadBack: "Back",
}

// String returns what is printed on the button of an Xbox pad.
func (b Button) String() string { return buttonNames[b] }

// buttonUses gives each button a key for menus, and for play the first of some actions that the game has.
var buttonUses = [...]struct {
	menuKey engine.Key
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

// PadKey spells a button as a key. Even-numbered pads are the first player's, and odd ones the second's.
func PadKey(pad int, button Button) engine.Key {
	return engine.Key(padPrefix + string([]byte{'0' + byte(pad&1), 'a' + byte(button)}))
}

// parsePadKey undoes PadKey.
func parsePadKey(key engine.Key) (player int, button Button, ok bool) {
	rest, ok := strings.CutPrefix(string(key), padPrefix)
	if !ok || len(rest) != 2 || int(rest[1]-'a') >= len(buttonUses) {
		return 0, 0, false
	}
	return int(rest[0] & 1), Button(rest[1] - 'a'), true
}

// IsPadKey reports whether key is any button of a pad.
func IsPadKey(key engine.Key) bool {
	_, _, ok := parsePadKey(key)
	return ok
}

// IsButton reports whether key is a certain button of any pad.
func IsButton(key engine.Key, wanted Button) bool {
	_, button, ok := parsePadKey(key)
	return ok && button == wanted
}

// MenuKey returns the key that a pad's button stands for outside play. Other keys are unchanged.
func MenuKey(key engine.Key) engine.Key {
	_, button, ok := parsePadKey(key)
	if !ok {
		return key
	}
	return buttonUses[button].menuKey
}
