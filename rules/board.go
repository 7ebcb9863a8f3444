// Package rules is the arithmetic of the game on a flat board that is cheap to copy.
//
// The systems ask it for one wave of merges at a time ([Board.Wave]) and carry that out on
// entities. Searches use [Board.Drop] and [Board.Resolve], which go straight to the end.
// [Laws.ParseBoard] and [Board.Lines] are the text form, and [Classic] has the usual figures.
package rules

import "math/bits"

// Board is a well of cells, with row 0 at the top. Copy it by assignment, compare it with ==.
type Board struct {
	laws Laws
	// cells is indexed by column, then by level: the height above the floor.
	cells                      [MaxColumns][MaxRows]Cell
	filled, numbers, operators mask
}

// NewBoard returns an empty board.
func NewBoard(laws Laws) Board { return Board{laws: laws} }

// Laws returns the laws that b was made with.
func (b *Board) Laws() Laws { return b.laws }

// At returns the cell at a place on the board.
func (b *Board) At(column, row int) Cell { return b.cells[column][b.flip(row)] }

// Set puts a cell at a place on the board.
func (b *Board) Set(column, row int, c Cell) { b.set(column, b.flip(row), c) }

// Height returns the number of rows from the floor to the top block of a column.
func (b *Board) Height(column int) int { return bits.Len16(b.filled.column(column)) }

// ToppedOut reports whether a block is in row 0.
func (b *Board) ToppedOut() bool { return b.filled.hasLevel(b.laws.Rows - 1) }

// Settle lets every block fall as far as it can.
func (b *Board) Settle() {
	for column := range b.laws.Columns {
		filled := b.filled.column(column)
		if filled&(filled+1) == 0 {
			continue
		}
		floor := bits.TrailingZeros16(^filled)
		for loose := filled >> floor << floor; loose != 0; loose &= loose - 1 {
			level := bits.TrailingZeros16(loose)
			b.set(column, floor, b.cells[column][level])
			b.set(column, level, Empty)
			floor++
		}
	}
}

// flip turns a row into a level, and a level into a row.
func (b *Board) flip(n int) int { return b.laws.Rows - 1 - n }

func (b *Board) set(column, level int, c Cell) {
	b.cells[column][level] = c
	b.filled.put(column, level, c != Empty)
	b.numbers.put(column, level, c.IsNumber())
	b.operators.put(column, level, c.IsOperator())
}
