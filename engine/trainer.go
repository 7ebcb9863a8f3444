package engine

import (
	"fmt"

	"puyo64/lang"
	"puyo64/view"
)

// Trainer makes a mode's levels to order, so that a skill can be practised without end. The app supplies the rest:
// sets, ratings, and which question to ask next.
//
// The methods that take keepGoing run on other goroutines. They call it every few milliseconds, and give up once it
// returns false.
type Trainer interface {
	// Skills lists what can be practised, in the order of a menu. The list must not be changed.
	Skills() []Skill
	// Ask returns the Text of a fresh level. It may ask another fact than the one wanted, if that cannot be done.
	Ask(wanted Question, seed uint64, keepGoing func() bool) (level string, ok bool)
	// QuestionOf returns what a level asks. Its Skill is empty if the level does not say.
	QuestionOf(level string) Question
	// Set returns a file of levels for a class, or says what is wrong with the order. The same order gives the same file.
	Set(order SetOrder, keepGoing func() bool) (file string, err error)
	// Sheet returns one self-contained HTML page of levels to print, with the answers on a page of their own.
	Sheet(title string, levels []Level, language lang.Language, keepGoing func() bool) (page string, err error)
	// Revisit is shown a world of any game in the tick in which a piece was dealt. The function that it returns is shown
	// the tick in which that piece landed, and returns a level about the chance that the move missed, if it missed one.
	Revisit(dealt *World) func(landed *World) (level string, ok bool)
}

// FindTrainer returns the first trainer among some modes, or nil.
func FindTrainer(modes []Mode) Trainer {
	for i := range modes {
		if modes[i].Trainer != nil {
			return modes[i].Trainer
		}
	}
	return nil
}

// Skill is something to practise.
type Skill struct {
	ID            string
	Name, Summary lang.Phrase
	Picture       view.Picture // for its tile in the menu
	Hue           view.Hue
	Topic         string // skills with the same topic share what a pupil knows of their facts
	Revisits      bool   // it also serves the levels that [Trainer.Revisit] makes
	ShowsResults  bool   // its ghost does the sums, whatever a [SetOrder] says
	// Facts is a grid, whose rows and columns are headed by numbers. A fact may stand in two cells, and a cell may
	// hold the zero Fact. Some skills have no grid.
	Facts         [][]Fact
	Rows, Columns []int
	Legend        lang.Phrase // how to read the grid, if it is not a plain table
}

// Fact is one sum that a pupil can learn.
type Fact struct {
	Sum      string // such as "7 × 8". Stored tries name the fact by it, so it never changes
	Result   int
	Cell     int     // what its cell of the grid shows: the one of its three numbers that heads neither its row nor its column
	Hardness float64 // a guess, from 0 to 1
}

// String returns the fact with its result, such as "7 × 8 = 56".
func (f Fact) String() string { return fmt.Sprintf("%s = %d", f.Sum, f.Result) }

// SkillOption is the name of the option by which a mode with a [Trainer] is given a skill.
const SkillOption = "skill"

// MaxQuestionPairs is the most pairs that a [Trainer] can be asked for.
const MaxQuestionPairs = 4

// Question is what a level asks of a pupil.
type Question struct {
	Skill  string // its ID
	Fact   string // its Sum, or empty
	Pairs  int    // the length of a shortest solution
	Gentle bool   // it offers fewer choices than usual
}

// SetOrder describes a file of levels.
type SetOrder struct {
	Skills       []string // their IDs; the levels take them in turn
	Count, Pairs int
	Seed         uint64
	ShowsResults bool // the ghost may do the sums
}
