package app

import (
	"fmt"
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// lessons is the "How to play" screen.
type lessons struct {
	app   *App
	cards []lesson
	at    int
}

type lesson struct {
	view.Card
	mode string
}

// lessonCards gathers every mode's lessons. One that modes share is shown once.
func (a *App) lessonCards() (cards []lesson) {
	for _, game := range a.shelf {
		for _, card := range game.Lessons {
			if !slices.ContainsFunc(cards, func(l lesson) bool { return l.Title == card.Title && l.Text == card.Text }) {
				cards = append(cards, lesson{card, game.Name})
			}
		}
	}
	return cards
}

func (l *lessons) enter() {}

func (l *lessons) press(key engine.Key) {
	switch key {
	case engine.KeyLeft, engine.KeyUp:
		l.at = cycled(l.at, -1, len(l.cards))
	case engine.KeyRight, engine.KeyDown, engine.KeyEnter, engine.KeySpace:
		l.at = cycled(l.at, +1, len(l.cards))
	case engine.KeyEsc:
		l.app.back()
	}
}

func (l *lessons) draw(s *view.Screen) {
	s.Layout, s.Title, s.Card = view.Lesson, "How to play", l.cards[l.at].Card
	s.Subtitle = fmt.Sprintf("%s · %d of %d", l.cards[l.at].mode, l.at+1, len(l.cards))
	s.Keys = []view.KeyHint{
		l.app.keyHint(engine.KeyLeft, "previous"), l.app.keyHint(engine.KeyRight, "next"), l.app.keyHint(engine.KeyEsc, "back"),
	}
}
