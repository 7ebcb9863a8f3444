package engine

import (
	"slices"

	"puyo64/view"
)

// Offers reports whether the mode's player can choose the twist with an ID.
func (m *Mode) Offers(id string) bool { return findPlugin(m.plugins.offered, id) != nil }

// spareKeys are for a plugin's actions when two share a keyboard: some beside each person's hand.
var spareKeys = [2][]Key{{"c", "q", "e", "z", "x", "f"}, {"/", ".", ",", "m", "l", "k"}}

// DuelControlsWith returns the controls of two people at one keyboard, with the keys that the mode's
// own plugins and some of its twists add. Each person gets each of those actions: on its usual keys
// for the first person, if they are free, and otherwise on a spare one.
func (m *Mode) DuelControlsWith(twists []string) Controls {
	controls := m.Duel.Controls
	for _, p := range m.Plugins() {
		if findPlugin(m.plugins.builtIn, p.ID) == nil && !slices.Contains(twists, p.ID) {
			continue
		}
		for _, binding := range p.Bindings {
			controls = controls.withFor(0, binding, binding.Keys)
			controls = controls.withFor(1, binding, nil)
		}
	}
	return controls
}

// withFor gives one of two people a binding, unless they have its action already.
func (c Controls) withFor(player int, binding Binding, wanted []Key) Controls {
	if slices.ContainsFunc(c.Bindings, func(b Binding) bool { return b.Action == binding.Action && b.Player == player }) {
		return c
	}
	binding.Player = player
	binding.Keys = c.freeAmong(wanted)
	spare := c.freeAmong(spareKeys[player])
	if len(binding.Keys) == 0 && len(spare) > 0 {
		binding.Keys = spare[:1]
	}
	return c.With(binding)
}

func (c Controls) freeAmong(keys []Key) []Key {
	return slices.DeleteFunc(slices.Clone(keys), func(key Key) bool {
		return slices.ContainsFunc(c.Bindings, func(b Binding) bool { return slices.Contains(b.Keys, key) })
	})
}

// twistCards returns a card for each of some of the mode's twists, in English.
func (m *Mode) twistCards(ids []string) []view.Card {
	var cards []view.Card
	for _, p := range m.plugins.offered {
		if !slices.Contains(ids, p.ID) {
			continue
		}
		card := view.Card{Title: p.Name, Text: p.Summary}
		if len(p.Picture.Tiles) > 0 {
			card.Pictures = []view.Picture{p.Picture}
		}
		cards = append(cards, card)
	}
	return cards
}
