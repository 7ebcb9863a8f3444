package dispatch

import (
	"maps"
	"slices"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// This file lets a gamepad press the keys that a screen offers, and names them by its buttons while it is in use.

// spareButtons are lent, in this order, to keys that have no button of their own. X comes last, as it drops
// pieces and the player may still be pressing it when a result comes up.
var spareButtons = []input.Button{input.PadY, input.PadR, input.PadL, input.PadX}

func isSpareButton(key engine.Key) bool {
	return slices.ContainsFunc(spareButtons, func(button input.Button) bool { return input.IsButton(key, button) })
}

// NoteDevice notes whether a key that is being pressed is a gamepad's.
func (d *Dispatcher) NoteDevice(key engine.Key) {
	usesPad := input.IsPadKey(key)
	if usesPad != d.usesPad {
		d.usesPad = usesPad
		d.shell.Redraw()
	}
}

// offeredKeys returns the controls that answer now.
func offeredKeys(picture *view.Screen) *[]view.KeyHint {
	if picture.Dialog != nil {
		return &picture.Dialog.Keys
	}
	return &picture.Keys
}

// padButtons returns the buttons that press a picture's keys: those that mean the same, and those that are lent.
func (d *Dispatcher) padButtons(picture *view.Screen) (own, lent map[engine.Key]input.Button) {
	own, lent = map[engine.Key]input.Button{}, map[engine.Key]input.Button{}
	spare := slices.Clone(spareButtons)
	if picture.Dialog == nil {
		spare = slices.DeleteFunc(spare, func(b input.Button) bool {
			return d.meaningOf(input.PadKey(0, b)).Action != engine.None
		})
	}
	var wanting []engine.Key
	for _, hint := range *offeredKeys(picture) {
		key := engine.Key(hint.Press)
		button, found := d.buttonLike(key)
		if found {
			own[key] = button
			spare = slices.DeleteFunc(spare, func(b input.Button) bool { return b == button })
		} else if key != "" {
			wanting = append(wanting, key)
		}
	}
	for i := range min(len(wanting), len(spare)) {
		lent[wanting[i]] = spare[i]
	}
	return own, lent
}

// buttonLike returns a button that means what a key means.
func (d *Dispatcher) buttonLike(key engine.Key) (input.Button, bool) {
	wanted := d.meaningOf(key)
	for _, button := range input.Buttons {
		meaning := d.meaningOf(input.PadKey(wanted.Player, button))
		sameAction := wanted.Action != engine.None && meaning.Action == wanted.Action
		sameKey := wanted.Action == engine.None && key != "" && meaning.Key == key
		if sameAction || sameKey {
			return button, true
		}
	}
	return 0, false
}

// borrowerOf returns the key that a pad's button is lent to, or else the button itself.
func (d *Dispatcher) borrowerOf(padKey engine.Key) engine.Key {
	_, lent := d.padButtons(d.shell.Picture())
	for key, button := range lent {
		if input.IsButton(padKey, button) {
			return key
		}
	}
	return padKey
}

// nameButtons writes buttons in place of keys while a pad is in use. It does not in a game of two,
// where the other player may be at the keyboard.
func (d *Dispatcher) nameButtons(picture *view.Screen) {
	hints := offeredKeys(picture)
	if !d.usesPad || slices.ContainsFunc(*hints, func(hint view.KeyHint) bool { return hint.Board > 0 }) {
		return
	}
	own, lent := d.padButtons(picture)
	maps.Copy(own, lent)
	*hints = slices.Clone(*hints) // a screen may keep its own
	for i, hint := range *hints {
		button, found := own[engine.Key(hint.Press)]
		if found {
			(*hints)[i].Keys = button.String()
		}
	}
}
