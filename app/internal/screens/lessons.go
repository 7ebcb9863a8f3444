package screens

import (
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/view"
)

// lessons is the "How to play" screen.
type lessons struct {
	shell   *Shell
	cards   []lesson
	current int
}

type lesson struct {
	view.Card
	modeName string
}

// howToPlayItems returns the item that leads here, if any mode has lessons.
func (s *Shell) howToPlayItems() []item {
	cards := s.lessonCards()
	if len(cards) == 0 {
		return nil
	}
	open := func() { s.open(&lessons{shell: s, cards: cards}) }
	return []item{link(s.Say("How to play"), s.Say("The rules, in pictures."), open)}
}

// lessonCards gathers every mode's lessons, first those of a mode with the player's own rules.
// One that modes share is shown once.
func (s *Shell) lessonCards() []lesson {
	var cards []lesson
	ownRulesFirst := func(a, b *library.Entry) int { return len(b.Rules) - len(a.Rules) }
	for _, entry := range slices.SortedStableFunc(slices.Values(s.library.Modes), ownRulesFirst) {
		for _, card := range entry.LessonsFor(entry.Setup(0), s.Language) {
			isSame := func(l lesson) bool { return l.Title == card.Title && l.Text == card.Text }
			shown := slices.ContainsFunc(cards, isSame)
			if !shown {
				cards = append(cards, lesson{Card: card, modeName: entry.Name})
			}
		}
	}
	return cards
}

func (l *lessons) enter() {}

func (l *lessons) act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyLeft, engine.KeyUp:
		l.current = wrap(l.current, -1, len(l.cards))
	case engine.KeyRight, engine.KeyDown, engine.KeyEnter, engine.KeySpace:
		l.current = wrap(l.current, +1, len(l.cards))
	case engine.KeyEsc:
		l.shell.back()
	}
}

func (l *lessons) draw(picture *view.Screen) {
	s, card := l.shell, l.cards[l.current]
	picture.Layout = view.Lesson
	picture.Title = s.Say("How to play")
	picture.Subtitle = s.Say("%s · %d of %d", s.Translate(card.modeName), l.current+1, len(l.cards))
	picture.Card = card.Card
	picture.Keys = []view.KeyHint{
		s.keyHint(engine.KeyLeft, s.Say("previous")),
		s.keyHint(engine.KeyRight, s.Say("next")),
		s.keyHint(engine.KeyEsc, s.Say("back")),
	}
}
