package home

import (
	"cmp"
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// lessons is the "How to play" screen.
type lessons struct {
	shell   *ui.Shell
	cards   []lesson
	current int
}

type lesson struct {
	view.Card
	modeName string
}

// NewHowToPlay returns the screen of the modes' lessons, of which there must be one at least.
func NewHowToPlay(s *ui.Shell) ui.Screen { return &lessons{shell: s, cards: lessonCards(s)} }

// lessonCards gathers every mode's lessons, first those of a mode with the player's own rules, and then
// those of a mode with twists. One that modes share is shown once.
func lessonCards(s *ui.Shell) []lesson {
	var cards []lesson
	changedFirst := func(a, b *library.Entry) int {
		return cmp.Or(len(b.Rules)-len(a.Rules), len(b.ChosenTwists)-len(a.ChosenTwists))
	}
	for _, entry := range slices.SortedStableFunc(slices.Values(s.Library.Modes), changedFirst) {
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

func (l *lessons) Enter() {}

func (l *lessons) Act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyLeft, engine.KeyUp:
		l.current = ui.Wrap(l.current, -1, len(l.cards))
	case engine.KeyRight, engine.KeyDown, engine.KeyEnter, engine.KeySpace:
		l.current = ui.Wrap(l.current, +1, len(l.cards))
	case engine.KeyEsc:
		l.shell.Back()
	}
}

func (l *lessons) Draw(picture *view.Screen) {
	s, card := l.shell, l.cards[l.current]
	picture.Layout = view.Lesson
	picture.Title = s.Say("How to play")
	picture.Subtitle = s.Say("%s · %d of %d", s.Translate(card.modeName), l.current+1, len(l.cards))
	picture.Card = card.Card
	picture.Keys = []view.KeyHint{
		s.KeyHint(engine.KeyLeft, s.Say("previous")),
		s.KeyHint(engine.KeyRight, s.Say("next")),
		s.KeyHint(engine.KeyEsc, s.Say("back")),
	}
}
