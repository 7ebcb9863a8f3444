package input

import (
	"slices"
	"strconv"
	"strings"

	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/lang"
)

// Keymap is a game's controls, with the player's changes and the keys that every game has.
type Keymap struct {
	engine.Controls
}

// Changes are the keys that a player has chosen in place of the usual ones.
type Changes = map[store.KeySlot][]engine.Key

// Every game can be paused and restarted. If it gives these actions no key of their own, they
// take the first of these that is free.
var (
	pauseKeys   = []engine.Key{"p", engine.KeyTab, engine.KeyEnter, engine.KeyBackspace, "0"}
	restartKeys = []engine.Key{"r"}
)

// NewKeymap applies a player's changes to a game's controls. A key that the player has given to
// one action is taken from the others.
func NewKeymap(controls engine.Controls, changes Changes) *Keymap {
	k := &Keymap{Controls: controls.With()}
	k.require(engine.Bind(engine.Pause, lang.Mark("pause")))
	addedRestart := k.require(engine.Bind(engine.Restart, lang.Mark("restart")))
	var chosen []engine.Key
	for _, binding := range k.Bindings {
		chosen = append(chosen, changes[k.Slot(binding)]...)
	}
	for i, binding := range k.Bindings {
		keys, changed := changes[k.Slot(binding)]
		if !changed {
			keys = without(binding.Keys, chosen)
		}
		k.Bindings[i].Keys = keys
	}
	k.ensureKey(engine.Pause, pauseKeys)
	if addedRestart {
		k.ensureKey(engine.Restart, restartKeys)
	}
	return k
}

// WithoutModifiers returns the changes that a terminal can follow. An action that was given only
// Shift or Ctrl has its usual keys there.
func WithoutModifiers(changes Changes) Changes {
	usable := Changes{}
	for slot, keys := range changes {
		kept := slices.DeleteFunc(slices.Clone(keys), engine.Key.IsModifier)
		if len(kept) > 0 || len(keys) == 0 {
			usable[slot] = kept
		}
	}
	return usable
}

// require adds a binding unless its action has one, and reports whether it did.
func (k *Keymap) require(binding engine.Binding) bool {
	missing := !k.Has(binding.Action)
	if missing {
		k.Bindings = append(k.Bindings, binding)
	}
	return missing
}

// ensureKey leaves an action only the keys that are its alone, or else the first free spare one.
func (k *Keymap) ensureKey(action engine.Action, spare []engine.Key) {
	var taken []engine.Key
	var own *engine.Binding
	for i, binding := range k.Bindings {
		if binding.Action != action {
			taken = append(taken, binding.Keys...)
		} else if own == nil {
			own = &k.Bindings[i]
		}
	}
	own.Keys = without(own.Keys, taken)
	free := without(spare, taken)
	if len(own.Keys) == 0 && len(free) > 0 {
		own.Keys = free[:1]
	}
}

func without(keys, unwanted []engine.Key) []engine.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(key engine.Key) bool { return slices.Contains(unwanted, key) })
}

// Table returns the name under which the settings file keeps the changes to some controls.
func Table(controls engine.Controls) string { return strings.ToLower(controls.Name) }

// Slot returns where the settings keep a binding's keys.
func (k *Keymap) Slot(b engine.Binding) store.KeySlot {
	return store.KeySlot{Controls: Table(k.Controls), Action: b.Action, Player: b.Player}
}

// Has reports whether the game offers an action.
func (k *Keymap) Has(action engine.Action) bool {
	return slices.ContainsFunc(k.Bindings, func(b engine.Binding) bool { return b.Action == action })
}

// IsForTwo reports whether two people share the keyboard.
func (k *Keymap) IsForTwo() bool {
	return slices.ContainsFunc(k.Bindings, func(b engine.Binding) bool { return b.Player > 0 })
}

// ForKey returns the binding of a key or of a pad's button.
func (k *Keymap) ForKey(key engine.Key) (engine.Binding, bool) {
	player, button, isButton := parsePadKey(key)
	if isButton {
		return k.forButton(button, player)
	}
	for _, binding := range k.Bindings {
		if slices.Contains(binding.Keys, key) {
			return binding, true
		}
	}
	return engine.Binding{}, false
}

func (k *Keymap) forButton(button Button, player int) (engine.Binding, bool) {
	for _, action := range buttonUses[button].actions {
		binding, ok := k.ForAction(action, player)
		if ok {
			return binding, true
		}
	}
	return engine.Binding{}, false
}

// ForAction returns a player's binding of an action. The app's own actions are anyone's.
func (k *Keymap) ForAction(action engine.Action, player int) (engine.Binding, bool) {
	anyPlayer := !k.IsForTwo() || !action.InGame()
	for _, binding := range k.Bindings {
		if binding.Action == action && (anyPlayer || binding.Player == player) {
			return binding, true
		}
	}
	return engine.Binding{}, false
}

// Position returns the position that a digit key steers to on a board with so many columns.
// Position n is the line after the nth column.
func (k *Keymap) Position(key engine.Key, columns int) (int, bool) {
	n, err := strconv.Atoi(string(key))
	return n, k.Positions && err == nil && n >= 1 && n < columns
}

// Rebind returns the changes that give a binding a new key. If that was another binding's only
// key, the two exchange keys, and the other is returned with its new ones.
func (k *Keymap) Rebind(binding engine.Binding, key engine.Key) (changes Changes, exchanged engine.Binding) {
	changes = Changes{}
	other, taken := k.ForKey(key)
	switch {
	case !taken || k.Slot(other) == k.Slot(binding):
	case len(other.Keys) > 1:
		changes[k.Slot(other)] = without(other.Keys, []engine.Key{key})
	case len(binding.Keys) > 0:
		changes[k.Slot(other)] = binding.Keys
		exchanged = other
		exchanged.Keys = binding.Keys
	}
	changes[k.Slot(binding)] = []engine.Key{key}
	return changes, exchanged
}
