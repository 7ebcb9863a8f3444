package screens

import (
	"maps"
	"slices"
	"strings"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/lang"
)

// allControls returns each set of controls once, with every action that any mode gives it.
func (s *Shell) allControls() []engine.Controls {
	var all []engine.Controls
	for _, entry := range s.library.Modes {
		all = mergeControls(all, entry.Controls)
		if entry.Duel != nil {
			all = mergeControls(all, entry.Duel.Controls)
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
func (s *Shell) checkKeySlot(slot store.KeySlot) error {
	var tables []string
	for _, controls := range s.allControls() {
		if input.Table(controls) != slot.Controls {
			tables = append(tables, input.Table(controls))
			continue
		}
		keys := s.keymap(controls)
		if !slices.ContainsFunc(keys.Bindings, func(b engine.Binding) bool { return keys.Slot(b) == slot }) {
			return lang.Errorf("is not an action of that game")
		}
		return nil
	}
	return lang.Errorf("is for no game: the tables of keys are %q", tables)
}

// keysItems lead from Settings to each set of controls.
func (s *Shell) keysItems() []item {
	var items []item
	for _, controls := range s.allControls() {
		open := func() { s.open(s.keysMenu(controls)) }
		games := s.modesWith(controls)
		row := link(s.controlsName(controls), s.Say("Choose the keys for: %s", strings.Join(games, ", ")), open)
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
func (s *Shell) modesWith(controls engine.Controls) []string {
	var names []string
	table := input.Table(controls)
	for _, entry := range s.library.Modes {
		if input.Table(entry.Controls) == table || entry.Duel != nil && input.Table(entry.Duel.Controls) == table {
			names = append(names, s.Translate(entry.Name))
		}
	}
	return names
}

func (s *Shell) controlsName(controls engine.Controls) string {
	return capitalise(s.Translate(controls.MenuText()))
}

func (s *Shell) keysMenu(controls engine.Controls) *menu {
	m := &menu{shell: s, title: s.Say("Keys"), subtitle: s.controlsName(controls)}
	m.build = func() []item {
		keys := s.keymap(controls)
		var items []item
		for _, binding := range keys.Bindings {
			open := func() { s.open(&keyCapture{shell: s, behind: m, keys: keys, binding: binding}) }
			row := link(s.bindingName(keys, binding), s.Say("Select, then press the new key."), open)
			row.Value = s.keyLabels(binding.Keys)
			items = append(items, row)
		}
		return append(items, link(s.Say("Restore the usual keys"), "", func() {
			s.restoreKeys(input.Table(controls))
			m.rebuild()
		}))
	}
	return m
}

func (s *Shell) keyLabels(keys []engine.Key) string {
	var labels []string
	for _, key := range keys {
		labels = append(labels, s.keyLabel(key))
	}
	return strings.Join(labels, "  ")
}

func (s *Shell) restoreKeys(table string) {
	s.library.Store.ChangeSettings(func(to *store.Settings) {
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

func (s *Shell) bindingName(keys *input.Keymap, binding engine.Binding) string {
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
	return capitalise(name)
}
