package engine

import (
	"github.com/yohamta/donburi"

	"puyo64/lang"
	"puyo64/view"
)

// Terms are what a mode's Start learns from its setup, such as a rules file, that the app must know.
type Terms struct {
	// Untimed makes this one game untimed, as [Mode.Untimed] makes every game of a mode.
	Untimed bool
	// Warning is something to tell the player as the game begins.
	Warning lang.Phrase
	// NoReview, if it is set, says why the mode's coach cannot judge this game.
	NoReview lang.Phrase
	// Searched is how many positions the game has looked at, such as to rate a solution. It may be declared as the
	// game ends. A link is refused if its games ask for too many.
	Searched int
	// Summary, if it is set, sums up this game's rules in a line, for a player who did not choose them.
	Summary func(lang.Language) string
	// Reteach, if it is set, turns the mode's lessons into those that hold for this game.
	Reteach func(lessons []view.Card, language lang.Language) []view.Card
}

var terms = donburi.NewComponentType[*declaredTerms]().SetName("Terms")

type declaredTerms struct{ Terms }

// Immutable lets copies of a world share its terms.
func (*declaredTerms) Immutable() {}

// Declare states a game's terms. Call it in Start; a later call replaces an earlier one.
func (w *World) Declare(t Terms) { Attach(w, terms, &declaredTerms{t}) }

// Untimed reports whether this game waits for each move, by its mode or by its setup.
func (s *Session) Untimed() bool { return s.mode.Untimed || s.terms().Untimed }

// Warning returns what the player should be told about this game's setup. It is mostly zero.
func (s *Session) Warning() lang.Phrase { return s.terms().Warning }

// Summary returns the [Terms].Summary of this game, or "" if it has none.
func (s *Session) Summary(language lang.Language) string {
	if s.terms().Summary == nil {
		return ""
	}
	return s.terms().Summary(language)
}

// NoReview returns why the mode's coach cannot judge this game. It is zero if the coach can.
func (s *Session) NoReview() lang.Phrase { return s.terms().NoReview }

// Searched returns the [Terms].Searched of this game.
func (s *Session) Searched() int { return s.terms().Searched }

func (s *Session) terms() Terms {
	if !s.World().Has(terms) {
		return Terms{}
	}
	return (*The(s.World(), terms)).Terms
}
