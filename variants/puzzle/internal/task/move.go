package task

import (
	"fmt"

	"puyo64/rules"
)

// Move is one placement of a pair.
type Move struct {
	Pair    rules.Pair
	Column  int  // of the left block, from 0
	Flipped bool // the operator is on the left
}

// Placements is how many moves a pair has: one for each two columns, either way round.
const Placements = 2 * (Columns - 1)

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

// Narrate is [Move.Play], but returns the sums that are worked out, in order.
func (m Move) Narrate(board *rules.Board) (sums []string) {
	left, right := m.Halves()
	Stack(board, m.Column, left)
	Stack(board, m.Column+1, right)
	for wave := board.Wave(nil); len(wave) > 0; wave = board.Wave(nil) {
		for _, run := range wave {
			sums = append(sums, board.Expression(run))
		}
		board.Merge(wave)
		board.Settle()
	}
	return sums
}

// String returns the blocks as they land and the left one's column, such as "+4@1".
func (m Move) String() string {
	left, right := m.Halves()
	return fmt.Sprintf("%v%v@%d", left, right, m.Column)
}
