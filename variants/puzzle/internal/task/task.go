// Package task is a puzzle without a world: its text form, its goal, and the search that
// proves it.
package task

import (
	"fmt"
	"slices"
	"strings"

	"puyo64/rules"
	"puyo64/variants/puzzle/internal/skill"
)

// The size of every puzzle's board.
const (
	Columns = 5
	Rows    = 8
)

// Usual are the laws of a puzzle that states none of its own.
var Usual = rules.Laws{Columns: Columns, Rows: Rows, Target: 64}

// Task is a board at rest, the pairs to drop on it, and a goal that it does not yet meet.
// The board's laws hold the puzzle's target and arithmetic.
type Task struct {
	Name, Chapter, Author string
	Guide                 string       // a sentence for the player
	Par                   int          // the length of a shortest solution, or 0 if it is not stated
	Skill                 *skill.Skill // what it practises, or nil
	Fact                  skill.Fact   // the fact of that skill which it asks for, or the zero Fact
	Hidden                bool         // no result is shown before a drop, whatever the player's settings
	Goal                  Goal
	Pairs                 []rules.Pair
	Board                 rules.Board
}

// Target returns the result that vanishes.
func (t *Task) Target() int { return t.Board.Laws().Target }

// SetLaws puts the same blocks under other laws.
func (t *Task) SetLaws(laws rules.Laws) {
	board := rules.NewBoard(laws)
	for at, cell := range Blocks(&t.Board) {
		board.Set(at.Column, at.Row, cell)
	}
	t.Board = board
}

// String returns the text form, which [Parse] reads back. It leaves out the chapter, which
// belongs to the collection.
func (t *Task) String() string {
	text := "name: " + t.Name + "\n"
	if t.Author != "" {
		text += "author: " + t.Author + "\n"
	}
	if t.Guide != "" {
		text += "guide: " + t.Guide + "\n"
	}
	if t.Skill != nil {
		text += "skill: " + t.Skill.ID + "\n"
	}
	if !t.Fact.IsZero() {
		text += "fact: " + t.Fact.Text() + "\n"
	}
	text += t.terms()
	if t.Par > 0 {
		text += fmt.Sprintf("par: %d\n", t.Par)
	}
	return text + t.rows()
}

// Identity returns the text form of what is played, without any words for the player.
// Records are keyed by it, so a puzzle's identity must never change.
func (t *Task) Identity() string { return t.terms() + t.rows() }

// terms returns the lines of the goal, of each law that is not the usual one, and of the pairs.
func (t *Task) terms() string {
	laws := t.Board.Laws()
	text := "goal: " + t.Goal.Text(laws.Target) + "\n"
	if laws.Target != Usual.Target && !t.Goal.namesTarget() {
		text += fmt.Sprintf("target: %d\n", laws.Target)
	}
	if laws.Order == rules.SchoolOrder {
		text += "arithmetic: school\n"
	}
	if laws.OverDies {
		text += "over_dies: yes\n"
	}
	if laws.Sweeps {
		text += "sweeps: yes\n"
	}
	if t.Hidden {
		text += "results: hidden\n"
	}
	return text + "pairs: " + PairsText(t.Pairs) + "\n"
}

func (t *Task) rows() (text string) {
	for _, line := range t.Board.Lines() {
		text += line + "\n"
	}
	return text
}

// PairsText returns pairs as a file has them, such as "2+ 4-".
func PairsText(pairs []rules.Pair) string { return strings.Trim(fmt.Sprint(pairs), "[]") }

// Holds reports whether a block is on the board or in the queue.
func (t *Task) Holds(block rules.Cell) bool {
	for _, cell := range Blocks(&t.Board) {
		if cell == block {
			return true
		}
	}
	return slices.ContainsFunc(t.Pairs, func(pair rules.Pair) bool { return pair.Number == block || pair.Operator == block })
}

// NumberedName returns the name of a puzzle that has only its place in a set. It reads alike in any language.
func NumberedName(number int) string { return fmt.Sprintf("#%d", number) }
