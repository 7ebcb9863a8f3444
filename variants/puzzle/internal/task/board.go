package task

import (
	"iter"

	"puyo64/components"
	"puyo64/lang"
	"puyo64/rules"
)

// Place is a cell's column and row.
type Place = components.PositionData

// Blocks yields the cells that are not empty, column by column and each from the top.
func Blocks(board *rules.Board) iter.Seq2[Place, rules.Cell] {
	return func(yield func(Place, rules.Cell) bool) {
		for column := range Columns {
			for row := Rows - board.Height(column); row < Rows; row++ {
				cell := board.At(column, row)
				if cell != rules.Empty && !yield(Place{Column: column, Row: row}, cell) {
					return
				}
			}
		}
	}
}

// Stack puts a block on top of a column that has room, and merges nothing.
func Stack(board *rules.Board, column int, cell rules.Cell) {
	board.Set(column, Rows-1-board.Height(column), cell)
}

// Unrest says why a puzzle cannot begin from a board, and which block is to blame, or returns nil.
func Unrest(board *rules.Board) (Place, error) {
	for at, cell := range Blocks(board) {
		switch {
		case at.Row == 0:
			return at, lang.Errorf("the top row must be empty, for the pair appears there")
		case at.Row < Rows-1 && board.At(at.Column, at.Row+1) == rules.Empty:
			return at, lang.Errorf("the board is not at rest: nothing holds up the %v", cell)
		case int(cell) == board.Laws().Target:
			return at, errVanished(int(cell))
		}
	}
	wave := board.Wave(nil)
	if len(wave) > 0 {
		at := Place{Column: wave[0].Column, Row: wave[0].Row}
		return at, lang.Errorf("the board is not at rest: %s would merge at once", board.Expression(wave[0]))
	}
	return Place{}, nil
}

func errVanished(target int) error {
	return lang.Errorf("a block cannot be %d: it would have vanished", target)
}
