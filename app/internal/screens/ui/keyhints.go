package ui

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

var arrowLabels = map[engine.Key]string{
	engine.KeyLeft: "←", engine.KeyRight: "→", engine.KeyUp: "↑", engine.KeyDown: "↓",
}

// keyRoles are the roles of keys outside play.
var keyRoles = map[engine.Key]view.KeyRole{
	engine.KeyLeft:  view.LeftKey,
	engine.KeyRight: view.RightKey,
	engine.KeyUp:    view.UpKey,
	engine.KeyDown:  view.DownKey,
	engine.KeyEnter: view.ConfirmKey,
	engine.KeyEsc:   view.BackKey,
}

var actionRoles = map[engine.Action]view.KeyRole{
	engine.Left:          view.LeftKey,
	engine.Right:         view.RightKey,
	engine.Up:            view.UpKey,
	engine.Down:          view.DownKey,
	engine.Flip:          view.TurnKey,
	engine.FlipBack:      view.TurnBackKey,
	engine.Drop:          view.DropKey,
	engine.Pause:         view.PauseKey,
	engine.Quit:          view.BackKey,
	engine.Hint:          view.CostlyKey,
	engine.Restart:       view.CostlyKey,
	engine.NextLevel:     view.CostlyKey,
	engine.PreviousLevel: view.CostlyKey,
}

// Keymap returns a game's controls with the player's changes.
func (s *Shell) Keymap(controls engine.Controls) *input.Keymap {
	changes := s.Library.Store.Settings().Keys
	if !s.Platform.HasModifiers {
		changes = input.WithoutModifiers(changes)
	}
	return input.NewKeymap(controls, changes)
}

// KeyLabel returns what is printed on a key.
func (s *Shell) KeyLabel(key engine.Key) string {
	if s.Platform.KeyLabel != nil && s.Platform.KeyLabel(key) != "" {
		return s.Platform.KeyLabel(key)
	}
	label, isArrow := arrowLabels[key]
	if isArrow {
		return label
	}
	return Capitalise(string(key))
}

// Capitalise makes the first letter a capital.
func Capitalise(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// KeyHint returns the hint for a key outside play.
func (s *Shell) KeyHint(key engine.Key, label string) view.KeyHint {
	return view.KeyHint{Keys: s.KeyLabel(key), Label: label, Press: string(key), Role: keyRoles[key]}
}

// BindingHints returns a hint for each binding that has a key.
func (s *Shell) BindingHints(bindings ...engine.Binding) []view.KeyHint {
	var hints []view.KeyHint
	for _, binding := range bindings {
		if len(binding.Keys) > 0 {
			hint := s.KeyHint(binding.Keys[0], s.Translate(binding.Label))
			hint.Role = actionRoles[binding.Action]
			hint.Board = binding.Player
			hints = append(hints, hint)
		}
	}
	return hints
}

// BeforeLast adds hints before the last, which is always the way back.
func BeforeLast(hints []view.KeyHint, added ...view.KeyHint) []view.KeyHint {
	return slices.Insert(hints, len(hints)-1, added...)
}
