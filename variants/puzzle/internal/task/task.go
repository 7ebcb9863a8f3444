// Package task is a puzzle without a world: its text form, its goal, and the search that
// proves it.
package task

import (
	"fmt"
	"strings"

	"puyo64/rules"
)

// Laws are those of every puzzle's board.
var Laws = rules.Classic().Laws

// Task is a board at rest, the pairs to drop on it, and a goal that it does not yet meet.
type Task struct {
	Name, Chapter, Author string
	Guide                 string // a sentence for the player
	Par                   int    // the length of a shortest solution, or 0 if it is not stated
	Goal                  Goal
	Pairs                 []rules.Pair
	Board                 rules.Board
}

// String returns the text form, which [Parse] reads back. It leaves out the chapter, which
// belongs to the collection.
func (t *Task) String() string {
	lines := []string{"name: " + t.Name}
	if t.Author != "" {
		lines = append(lines, "author: "+t.Author)
	}
	if t.Guide != "" {
		lines = append(lines, "guide: "+t.Guide)
	}
	lines = append(lines, "goal: "+t.Goal.String(), "pairs: "+strings.Trim(fmt.Sprint(t.Pairs), "[]"))
	if t.Par > 0 {
		lines = append(lines, fmt.Sprint("par: ", t.Par))
	}
	return strings.Join(append(lines, t.Board.Lines()...), "\n") + "\n"
}

// Move is one placement of a pair.
type Move struct {
	Pair    rules.Pair
	Column  int  // of the left block, from 0
	Flipped bool // the operator is on the left
}

// Placements is how many moves a pair has: one for each two columns, either way round.
const Placements = 8

// Placement returns a pair's move number n, from 0.
func Placement(pair rules.Pair, n int) Move {
	return Move{Pair: pair, Column: n / 2, Flipped: n%2 == 1}
}

// Halves returns the blocks as they land.
func (m Move) Halves() (left, right rules.Cell) {
	if m.Flipped {
		return m.Pair.Operator, m.Pair.Number
	}
	return m.Pair.Number, m.Pair.Operator
}

// Play makes the move on a board at rest that has not topped out.
func (m Move) Play(board *rules.Board) rules.Outcome {
	left, right := m.Halves()
	return board.Drop(m.Column, left, right)
}

// String returns the blocks as they land and the left one's column, such as "+4@1".
func (m Move) String() string {
	left, right := m.Halves()
	return fmt.Sprintf("%v%v@%d", left, right, m.Column)
}

// Stack puts a block on top of a column that has room, and merges nothing.
func Stack(board *rules.Board, column int, cell rules.Cell) {
	board.Set(column, Laws.Rows-1-board.Height(column), cell)
}
