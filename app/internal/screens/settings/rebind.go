package settings

import (
	"maps"
	"slices"
	"strings"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/lang"
)

// allControls returns each set of controls once, with every action that any mode or twist gives it.
func allControls(s *ui.Shell) []engine.Controls {
	var all []engine.Controls
	for _, entry := range s.Library.Modes {
		var twists []string
		for _, twist := range entry.Twists() {
			twists = append(twists, twist.ID)
		}
		all = mergeControls(all, entry.ControlsWith(twists))
		if entry.Duel.Enabled {
			all = mergeControls(all, entry.DuelControlsWith(twists))
		}
	}
	return all
}

func mergeControls(all []engine.Controls, controls engine.Controls) []engine.Controls {
	i := slices.IndexFunc(all, func(c engine.Controls) bool { return input.Table(c) == input.Table(controls) })
	if i < 0 {
		return append(all, controls)
	}
	for _, binding := range controls.Bindings {
		known := slices.ContainsFunc(all[i].Bindings, func(other engine.Binding) bool {
			return other.Action == binding.Action && other.Player == binding.Player
		})
		if !known {
			all[i] = all[i].With(binding)
		}
	}
	return all
}

// checkKeySlot says why keys that the settings file gives to a slot would do nothing.
func checkKeySlot(s *ui.Shell, slot store.KeySlot) error {
	var tables []string
	for _, controls := range allControls(s) {
		if input.Table(controls) != slot.Controls {
			tables = append(tables, input.Table(controls))
			continue
		}
		keys := s.Keymap(controls)
		if !slices.ContainsFunc(keys.Bindings, func(b engine.Binding) bool { return keys.Slot(b) == slot }) {
			return lang.Errorf("is not an action of that game")
		}
		return nil
	}
	return lang.Errorf("is for no game: the tables of keys are %q", tables)
}

// keysItems lead from Settings to each set of controls.
func keysItems(s *ui.Shell) []ui.Item {
	var items []ui.Item
	for _, controls := range allControls(s) {
		open := func() { s.Open(keysMenu(s, controls)) }
		games := modesWith(s, controls)
		row := ui.Link(controlsName(s, controls), s.Say("Choose the keys for: %s", strings.Join(games, ", ")), open)
		if games[0] != row.Label { // the name alone does not say which games it is for
			row.Value = games[0]
		}
		if len(games) > 1 {
			row.Value = s.Say("%s and %d more", games[0], len(games)-1)
		}
		items = append(items, row)
	}
	return items
}

// modesWith names the modes that have a set of controls.
func modesWith(s *ui.Shell, controls engine.Controls) []string {
	var names []string
	table := input.Table(controls)
	for _, entry := range s.Library.Modes {
		if input.Table(entry.Controls) == table || entry.Duel.Enabled && input.Table(entry.Duel.Controls) == table {
			names = append(names, s.Translate(entry.Name))
		}
	}
	return names
}

func controlsName(s *ui.Shell, controls engine.Controls) string {
	return ui.Capitalise(s.Translate(controls.Name))
}

func keysMenu(s *ui.Shell, controls engine.Controls) *ui.Menu {
	m := &ui.Menu{Shell: s, Title: s.Say("Keys"), Subtitle: controlsName(s, controls)}
	m.Build = func() []ui.Item {
		keys := s.Keymap(controls)
		var items []ui.Item
		for _, binding := range keys.Bindings {
			open := func() { s.Open(&keyCapture{shell: s, behind: m, keys: keys, binding: binding}) }
			row := ui.Link(bindingName(s, keys, binding), s.Say("Select, then press the new key."), open)
			row.Value = keyLabels(s, binding.Keys)
			items = append(items, row)
		}
		return append(items, ui.Link(s.Say("Restore the usual keys"), "", func() {
			restoreKeys(s, input.Table(controls))
			m.Rebuild()
		}))
	}
	return m
}

func keyLabels(s *ui.Shell, keys []engine.Key) string {
	var labels []string
	for _, key := range keys {
		labels = append(labels, s.KeyLabel(key))
	}
	return strings.Join(labels, "  ")
}

func restoreKeys(s *ui.Shell, table string) {
	s.Library.Store.ChangeSettings(func(to *store.Settings) {
		maps.DeleteFunc(to.Keys, func(slot store.KeySlot, _ []engine.Key) bool { return slot.Controls == table })
	})
}

// directions tell apart the bindings that share a label, such as "move".
var directions = map[engine.Action]string{
	engine.Left:  lang.Mark("%s left"),
	engine.Right: lang.Mark("%s right"),
	engine.Up:    lang.Mark("%s up"),
	engine.Down:  lang.Mark("%s down"),
}

func bindingName(s *ui.Shell, keys *input.Keymap, binding engine.Binding) string {
	name := s.Translate(binding.Label)
	shared := slices.ContainsFunc(keys.Bindings, func(other engine.Binding) bool {
		return other.Label == binding.Label && other.Action != binding.Action
	})
	format, isDirection := directions[binding.Action]
	switch {
	case shared && isDirection:
		name = s.Say(format, name)
	case shared:
		name += " (" + strings.ReplaceAll(binding.Action.String(), "_", " ") + ")"
	}
	if keys.IsForTwo() && binding.Action.InGame() {
		name = s.Say("Player %d: %s", binding.Player+1, name)
	}
	return ui.Capitalise(name)
}
