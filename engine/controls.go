package engine

import (
	"slices"
)

// Key names a key: one of the constants, or a lower-case printable ASCII character.
type Key string

// The keys that are not characters.
const (
	KeyLeft      Key = "left"
	KeyRight     Key = "right"
	KeyUp        Key = "up"
	KeyDown      Key = "down"
	KeySpace     Key = "space"
	KeyEnter     Key = "enter"
	KeyTab       Key = "tab"
	KeyBackspace Key = "backspace"
	KeyEsc       Key = "esc" // always leads back, and cannot be bound
	KeyShift     Key = "shift"
	KeyCtrl      Key = "ctrl"
)

// signKeys are the keys that the printed signs of arithmetic stand for.
var signKeys = map[rune]Key{'×': "x", '÷': "/", '−': "-", '–': "-", '—': "-"}

// KeyOfSign returns the key that a typed sign such as × stands for, or "" for any other character.
func KeyOfSign(sign rune) Key { return signKeys[sign] }

// IsModifier reports whether k is Shift or Ctrl, which a window reports and a terminal cannot.
func (k Key) IsModifier() bool { return k == KeyShift || k == KeyCtrl }

// Bindable reports whether k names a key that an action can have.
func (k Key) Bindable() bool {
	if len(k) == 1 {
		printable := k[0] > ' ' && k[0] <= '~'
		capital := k[0] >= 'A' && k[0] <= 'Z'
		return printable && !capital
	}
	named := []Key{KeyLeft, KeyRight, KeyUp, KeyDown, KeySpace, KeyEnter, KeyTab, KeyBackspace}
	return slices.Contains(named, k) || k.IsModifier()
}

// Binding gives an action its usual keys.
type Binding struct {
	Action  Action
	Label   string // a word for the help, such as "flip"
	Keys    []Key
	Player  int  // 0, or 1 for the second person at the keyboard
	Repeats bool // while held, where releases are known
}

// Bind returns a binding for the first player that does not repeat.
func Bind(action Action, label string, keys ...Key) Binding {
	return Binding{Action: action, Label: label, Keys: keys}
}

// Repeating returns b, set to repeat while it is held.
func (b Binding) Repeating() Binding {
	b.Repeats = true
	return b
}

// Controls are a game's keys. Modes whose controls have the same name share the player's changes.
type Controls struct {
	Name     string // shown in Settings, and the key of the player's changes in the settings file, so it must never change
	Bindings []Binding
	// Positions makes the digit keys steer to a column, through [Mode.Point].
	Positions bool
}

// gameActions returns the action of each binding that reaches the systems.
func (c Controls) gameActions() []Action {
	var actions []Action
	for _, binding := range c.Bindings {
		if binding.Action.InGame() {
			actions = append(actions, binding.Action)
		}
	}
	return actions
}

// With returns c with more bindings.
func (c Controls) With(bindings ...Binding) Controls {
	c.Bindings = slices.Concat(c.Bindings, bindings)
	return c
}
