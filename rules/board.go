// Package rules is the arithmetic of the game on a flat board that is cheap to copy.
//
//   - To set the rules: [Classic] has the usual [Config], whose [Laws] are what a board obeys.
//   - To add an operator: describe it as an [Operator], and pass it to [Laws.With].
//   - To work out one run: [Laws.Evaluate] and [Laws.Spell].
//   - To merge a wave at a time, as the systems do: [Board.Wave].
//   - To go straight to the end, as searches do: [Board.Drop] and [Board.Resolve].
//   - To read and write boards: [Laws.ParseBoard] and [Board.Lines].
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

func kindOf(c Cell) int {
	kind := numbers
	if c < 0 {
		kind = operators
	}
	if c == Dead {
		kind = dead
	}
	return kind
}

// NewBoard returns an empty board.
func NewBoard(laws Laws) Board { return Board{laws: laws} }

// Laws returns the laws that b was made with.
func (b *Board) Laws() Laws { return b.laws }

// At returns the cell at a place on the board.
func (b *Board) At(column, row int) Cell { return b.cells[placeOf(column, b.flip(row))] }

// Set puts a cell at a place on the board.
func (b *Board) Set(column, row int, c Cell) {
	p := placeOf(column, b.flip(row))
	b.take(p)
	if c != Empty {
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

// flip turns a row, counted from the top, into a level, counted from the floor, and back.
func (b *Board) flip(n int) int { return b.laws.Rows - 1 - n }

func (b *Board) filled() mask {
	return b.masks[numbers].or(b.masks[operators]).or(b.masks[dead])
}

// put fills an empty place.
func (b *Board) put(p place, c Cell) {
	kind := kindOf(c)
	b.cells[p] = c
	b.masks[kind] = b.masks[kind].or(only[p])
}

// take empties a place, and returns what was there.
func (b *Board) take(p place) Cell {
	c := b.cells[p]
	kind := kindOf(c)
	b.cells[p] = Empty
	b.masks[kind] = b.masks[kind].without(only[p])
	return c
}
