package app

import (
	"slices"
	"strconv"
	"strings"

	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// keymap is a game's controls with the player's changes.
type keymap struct {
	engine.Controls
	twoPeople bool
}

func (a *App) keymap(controls engine.Controls) keymap {
	if !slices.ContainsFunc(controls.Bindings, isPause) {
		controls = controls.With(engine.Bind(engine.Pause, "pause"))
	}
	k := keymap{Controls: controls.With()}
	changes := a.store.Settings().Keys
	var taken []engine.Key
	for _, binding := range k.Bindings {
		taken = append(taken, changes[k.slot(binding)]...)
	}
	for i, binding := range k.Bindings {
		keys, changed := changes[k.slot(binding)]
		if !changed {
			keys = without(binding.Keys, taken...)
		}
		k.Bindings[i].Keys = keys
		k.twoPeople = k.twoPeople || binding.Player > 0
	}
	k.keepPause()
	return k
}

// pauseKeys are for pause, in this order, if it has none that is its alone.
var pauseKeys = []engine.Key{"p", engine.KeyTab, engine.KeyEnter, engine.KeyBackspace, "0"}

func isPause(b engine.Binding) bool { return b.Action == engine.Pause }

// keepPause sees that pause has a key of its own, for every game is resumed paused.
func (k *keymap) keepPause() {
	var taken []engine.Key
	for _, binding := range k.Bindings {
		if !isPause(binding) {
			taken = append(taken, binding.Keys...)
		}
	}
	pause := &k.Bindings[slices.IndexFunc(k.Bindings, isPause)]
	if pause.Keys = without(pause.Keys, taken...); len(pause.Keys) == 0 {
		free := without(pauseKeys, taken...)
		pause.Keys = free[:min(len(free), 1)]
	}
}

func without(keys []engine.Key, unwanted ...engine.Key) []engine.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(key engine.Key) bool { return slices.Contains(unwanted, key) })
}

func (k *keymap) slot(b engine.Binding) store.KeySlot {
	return store.KeySlot{Controls: strings.ToLower(k.Name), Action: b.Action, Player: b.Player}
}

// find returns the binding of a key or of a pad's button.
func (k *keymap) find(key engine.Key) (engine.Binding, bool) {
	if pad, button, ok := padButton(key); ok {
		for _, action := range padUses[button].actions {
			if binding, ok := k.binding(action, pad); ok {
				return binding, true
			}
		}
	}
	for _, binding := range k.Bindings {
		if slices.Contains(binding.Keys, key) {
			return binding, true
		}
	}
	return engine.Binding{}, false
}

// binding returns a player's binding of an action. The app's own actions are anyone's.
func (k *keymap) binding(action engine.Action, player int) (engine.Binding, bool) {
	for _, b := range k.Bindings {
		if b.Action == action && (b.Player == player || !k.twoPeople || !action.InGame()) {
			return b, true
		}
	}
	return engine.Binding{}, false
}

var keyLabels = map[engine.Key]string{
	engine.KeyLeft: "←", engine.KeyRight: "→", engine.KeyUp: "↑", engine.KeyDown: "↓",
}

// keyLabel returns what is printed on a key.
func (a *App) keyLabel(key engine.Key) string {
	if own := a.config.Frontend.KeyLabel; own != nil && own(key) != "" {
		return own(key)
	}
	if label, ok := keyLabels[key]; ok {
		return label
	}
	return capitalised(string(key))
}

func capitalised(s string) string {
	return strings.ToUpper(s[:min(1, len(s))]) + s[min(1, len(s)):]
}

func (a *App) keyHint(key engine.Key, label string) view.KeyHint {
	return view.KeyHint{Keys: a.keyLabel(key), Label: label, Press: string(key)}
}

// actionHints lists those of the actions that the game has keys for.
func (a *App) actionHints(k *keymap, actions ...engine.Action) (hints []view.KeyHint) {
	for _, action := range actions {
		if b, ok := k.binding(action, 0); ok && len(b.Keys) > 0 {
			hints = append(hints, a.keyHint(b.Keys[0], b.Label))
		}
	}
	return hints
}

// controlHints lists a game's keys. Unless each is to be a button, neighbours with one label share a hint.
func (a *App) controlHints(k *keymap, buttons bool) (hints []view.KeyHint) {
	for _, b := range k.Bindings {
		if len(b.Keys) == 0 {
			continue
		}
		hint := a.keyHint(b.Keys[0], b.Label)
		if last := len(hints) - 1; !buttons && last >= 0 && hints[last].Label == hint.Label {
			hints[last].Keys += hint.Keys
			continue
		}
		if !buttons {
			hint.Press = ""
		}
		hints = append(hints, hint)
	}
	return hints
}

// position returns the place on a board that a digit key steers to: the line after that many columns.
func (k *keymap) position(key engine.Key, columns int) (view.Point, bool) {
	n, err := strconv.Atoi(string(key))
	return view.Cell(n, 0), k.Positions && err == nil && n >= 1 && n < columns
}
