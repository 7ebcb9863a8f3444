package links

import (
	"slices"

	"puyo64/lang"
)

// Effort is what a hand-in tells that its solutions cannot: what went before them. It is as the sender's game
// reports it. Its keys are stored.
type Effort struct {
	// Misses has, for each level of the collection, the tries that failed before it was first solved.
	Misses []int `json:"misses"`
	// OtherFirst says that another pupil tried these levels first, on the same machine. It does not name them.
	OtherFirst bool `json:"other_first,omitempty"`
	// FormerName is the name under which the sender began these levels, if they have changed it since.
	FormerName string `json:"former_name,omitempty"`
}

func (e *Effort) isSound() bool {
	const mostMisses = 1_000_000
	return e == nil || !slices.ContainsFunc(e.Misses, func(misses int) bool { return misses < 0 || misses > mostMisses })
}

// Outcome is how a pupil did at one level.
type Outcome uint8

// The outcomes. A hand-in without an [Effort] can show only Unsolved, Solved and WithHelp.
const (
	FirstTry Outcome = iota
	Later            // solved alone, after a miss
	WithHelp         // solved after a hint, an undo or the like
	Missed           // tried, and not solved
	Untried
	Solved   // alone, after an unknown number of misses
	Unsolved // and perhaps not tried
)

func outcomeOf(row Row, missesAreKnown bool) Outcome {
	isSolved := row.Game != nil
	switch {
	case isSolved && row.Game.Assisted:
		return WithHelp
	case isSolved && !missesAreKnown:
		return Solved
	case isSolved && row.Misses > 0:
		return Later
	case isSolved:
		return FirstTry
	case !missesAreKnown:
		return Unsolved
	case row.Misses > 0:
		return Missed
	}
	return Untried
}

var outcomeWords = [...]string{
	Untried:  lang.Mark("not tried"),
	Missed:   lang.Mark("missed"),
	WithHelp: lang.Mark("with help"),
	Later:    lang.Mark("later try"),
	FirstTry: lang.Mark("first try"),
	Solved:   lang.Mark("solved"),
	Unsolved: lang.Mark("not solved"),
}

// Words returns the outcome's name in a language.
func (o Outcome) Words(language lang.Language) string { return language.Translate(outcomeWords[o]) }
