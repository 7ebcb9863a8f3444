package app

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// allControls returns each set of controls once, with every action that any mode gives it.
func (a *App) allControls() (all []engine.Controls) {
	add := func(controls engine.Controls) {
		i := slices.IndexFunc(all, func(c engine.Controls) bool { return c.Name == controls.Name })
		if i < 0 {
			i, all = len(all), append(all, engine.Controls{Name: controls.Name})
		}
		for _, b := range controls.Bindings {
			if !slices.ContainsFunc(all[i].Bindings, func(o engine.Binding) bool { return o.Action == b.Action && o.Player == b.Player }) {
				all[i] = all[i].With(b)
			}
		}
	}
	for _, game := range a.shelf {
		if add(game.Controls); game.Duel != nil {
			add(game.Duel.Controls)
		}
	}
	return all
}

// checkSlot says why keys that the settings file gives to a slot would do nothing.
func (a *App) checkSlot(slot store.KeySlot) error {
	var names []string
	for _, controls := range a.allControls() {
		if name := strings.ToLower(controls.Name); name != slot.Controls {
			names = append(names, name)
			continue
		}
		keys := a.keymap(controls)
		if !slices.ContainsFunc(keys.Bindings, func(b engine.Binding) bool { return keys.slot(b) == slot }) {
			return errors.New("is not an action of that game")
		}
		return nil
	}
	return fmt.Errorf("is for no game: the tables of keys are %q", names)
}

func (a *App) keysMenu(controls engine.Controls) *menu {
	m := &menu{app: a, title: "Keys", subtitle: capitalised(controls.Name)}
	m.build = func() (items []item) {
		keys := a.keymap(controls)
		for _, binding := range keys.Bindings {
			entry := link(bindingName(&keys, binding), "Select, then press the new key.", func() { a.open(&capture{m, keys, binding}) })
			for _, key := range binding.Keys {
				entry.Value = strings.TrimSpace(entry.Value + "  " + a.keyLabel(key))
			}
			items = append(items, entry)
		}
		return append(items, link("Restore the usual keys", "", func() {
			a.store.ChangeSettings(func(s *store.Settings) {
				maps.DeleteFunc(s.Keys, func(slot store.KeySlot, _ []engine.Key) bool { return strings.EqualFold(slot.Controls, controls.Name) })
			})
			m.enter()
		}))
	}
	return m
}

// bindingName tells apart the bindings that share a label.
func bindingName(keys *keymap, b engine.Binding) string {
	name := b.Label
	if slices.ContainsFunc(keys.Bindings, func(o engine.Binding) bool { return o.Label == b.Label && o.Action != b.Action }) {
		name += " " + strings.ReplaceAll(b.Action.String(), "_", " ")
	}
	if keys.twoPeople && b.Action.InGame() {
		name = fmt.Sprintf("Player %d: %s", b.Player+1, name)
	}
	return capitalised(name)
}

// capture waits for the key that an action is to have.
type capture struct {
	behind  *menu
	keys    keymap
	binding engine.Binding
}

func (c *capture) enter() {}

// press gives the action its key. One that loses its only key by that gets the old ones in exchange.
func (c *capture) press(key engine.Key) {
	a := c.behind.app
	if key.Bindable() {
		changes := map[store.KeySlot][]engine.Key{}
		if loser, taken := c.keys.find(key); taken {
			if changes[c.keys.slot(loser)] = without(loser.Keys, key); len(loser.Keys) == 1 {
				changes[c.keys.slot(loser)] = c.binding.Keys
			}
		}
		changes[c.keys.slot(c.binding)] = []engine.Key{key}
		maps.DeleteFunc(changes, func(_ store.KeySlot, keys []engine.Key) bool { return len(keys) == 0 })
		a.store.ChangeSettings(func(s *store.Settings) { maps.Copy(s.Keys, changes) })
	}
	if key.Bindable() || key == engine.KeyEsc {
		a.back()
	}
}

func (c *capture) draw(s *view.Screen) {
	c.behind.draw(s)
	s.Keys = nil
	s.Dialog = &view.Dialog{
		Title: "Press a key", Lines: []string{bindingName(&c.keys, c.binding)},
		Keys: []view.KeyHint{c.behind.app.keyHint(engine.KeyEsc, "cancel")},
	}
}
