package task

import (
	"slices"

	"puyo64/rules"
	"puyo64/systems"
)

// Placements lists the ways in which a pair can land: on each two columns, either way round.
var Placements = func() (all []systems.Placement) {
	for column := range Columns - 1 {
		all = append(all, systems.Placement{Column: column}, systems.Placement{Column: column, Flipped: true})
	}
	return all
}()

// Play drops a pair on a board that is at rest and has not topped out.
func Play(board *rules.Board, pair rules.Pair, at systems.Placement) rules.Outcome {
	left, right := at.Blocks(pair)
	return board.Drop(at.Column, left, right)
}

// Watch is [Play], but shows each run to see while it is still on the board.
func Watch(board *rules.Board, pair rules.Pair, at systems.Placement, see func(rules.Run)) {
	left, right := at.Blocks(pair)
	Stack(board, at.Column, left)
	Stack(board, at.Column+1, right)
	for wave := range board.Waves() {
		for _, run := range wave {
			see(run)
		}
	}
}

// Narrate is [Play], but returns the sums that are worked out, in order.
func Narrate(board *rules.Board, pair rules.Pair, at systems.Placement) (sums []string) {
	Watch(board, pair, at, func(run rules.Run) { sums = append(sums, board.Expression(run)) })
	return sums
}

// Reading returns a run's blocks as they are read: rightward or downward.
func Reading(board *rules.Board, run rules.Run) []rules.Cell {
	cells := make([]rules.Cell, run.Length)
	for i := range cells {
		cells[i] = board.At(run.Cell(i))
	}
	if run.Vertical {
		slices.Reverse(cells)
	}
	return cells
}

// Spell writes each move of a line of play as the blocks that land and the left one's column, such as "+4@1".
func (t *Task) Spell(line []systems.Placement) (moves []string) {
	for i, at := range line {
		moves = append(moves, at.Text(t.Pairs[i]))
	}
	return moves
}
