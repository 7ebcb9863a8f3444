package engine

import (
	"puyo64/lang"
	"puyo64/view"
)

// LessonsFor returns the mode's lessons in a language, as they hold under a setup's rules file.
func (m *Mode) LessonsFor(setup Setup, language lang.Language) []view.Card {
	rulesFile := ""
	if m.TakesRules {
		rulesFile = setup.Text
	}
	var cards []view.Card
	for _, card := range m.Lessons {
		if card.Retell != nil {
			cards = append(cards, card.Retell(rulesFile, language)...)
			continue
		}
		card.Title = language.Translate(card.Title)
		card.Text = language.Translate(card.Text)
		cards = append(cards, card)
	}
	return cards
}
