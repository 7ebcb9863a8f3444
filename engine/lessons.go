package engine

import (
	"puyo64/lang"
	"puyo64/view"
)

// LessonsFor returns the mode's lessons in a language, as they hold under a setup's rules file.
// A card for each of its twists comes first.
func (m *Mode) LessonsFor(setup Setup, language lang.Language) []view.Card {
	var cards []view.Card
	for _, card := range append(m.twistCards(setup.Twists), m.Lessons...) {
		card.Title = language.Translate(card.Title)
		card.Text = language.Translate(card.Text)
		cards = append(cards, card)
	}
	if !m.TakesRules || setup.Text == "" {
		return cards
	}
	session, err := NewSession(*m, setup)
	if err != nil || session.terms().Reteach == nil {
		return cards
	}
	return session.terms().Reteach(cards, language)
}
