// Package rules is the arithmetic of the game on a flat board that is cheap to copy.
//
// The systems ask it for one wave of merges at a time ([Board.Wave]) and carry that out on
// entities. Searches use [Board.Drop] and [Board.Resolve], which go straight to the end.
// [Laws.ParseBoard] and [Board.Lines] are the text form, and [Classic] has the usual figures.
package rules

import "math/bits"

// Board is a well of cells, with row 0 at the top. Copy it by assignment, compare it with ==.
type Board struct {
	laws  Laws
	masks [kinds]mask // where the cells of each kind are
	cells [places]Cell
}

// The kinds of block.
const (
	numbers = iota
	operators
	dead
	kinds
)

// kindOf is arithmetic on the constants of [Cell], for a branch here is often guessed wrong.
func kindOf(c Cell) Cell { return (1 - min(c, 0)) >> 1 }

// NewBoard returns an empty board.
func NewBoard(laws Laws) Board { return Board{laws: laws} }

// Laws returns the laws that b was made with.
func (b *Board) Laws() Laws { return b.laws }

// At returns the cell at a place on the board.
func (b *Board) At(column, row int) Cell { return b.cells[placeOf(column, b.flip(row))] }

// Set puts a cell at a place on the board.
func (b *Board) Set(column, row int, c Cell) {
	p := placeOf(column, b.flip(row))
	if b.take(p); c != Empty {
		b.put(p, c)
	}
}

// Height returns the number of rows from the floor to the top block of a column.
func (b *Board) Height(column int) int { return bits.Len16(b.filled().column(column)) }

// ToppedOut reports whether a block is in row 0.
func (b *Board) ToppedOut() bool { return b.filled().hasLevel(b.laws.Rows - 1) }

// Settle lets every block fall as far as it can.
func (b *Board) Settle() {
	filled := b.filled()
	for loose := filled.unsupported(); loose.any(); loose = filled.unsupported() {
		from := loose.first()
		to := filled.firstHole(from.column())
		b.put(to, b.take(from))
		filled = filled.without(only[from]).or(only[to])
	}
}

// flip turns a row into a level, and a level into a row.
func (b *Board) flip(n int) int { return b.laws.Rows - 1 - n }

func (b *Board) filled() mask {
	m := &b.masks
	return mask{m[numbers].low | m[operators].low | m[dead].low, m[numbers].high | m[operators].high | m[dead].high}
}

// put fills an empty place.
func (b *Board) put(p place, c Cell) {
	m := &b.masks[kindOf(c)]
	b.cells[p], *m = c, m.or(only[p])
}

// take empties a place, and returns what was there.
func (b *Board) take(p place) Cell {
	c := b.cells[p]
	m := &b.masks[kindOf(c)]
	b.cells[p], *m = Empty, m.without(only[p])
	return c
}
