// Package board is a level's starting position: its text form, and what makes it playable.
package board

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"puyo64/components"
)

// MaxSide is the most columns, and the most rows, that a board may have.
const MaxSide = 200

// Place is a cell's column and row, or a step from one cell to the next.
type Place = components.PositionData

// Steps are the four ways to go, in the order of the letters l, u, r and d.
var Steps = [4]Place{{Column: -1}, {Row: -1}, {Column: 1}, {Row: 1}}

// Next returns the place one step on.
func Next(at, step Place) Place {
	return Place{Column: at.Column + step.Column, Row: at.Row + step.Row}
}

// Cell is the set of things in one place.
type Cell uint8

// The things in a cell.
const (
	Wall Cell = 1 << iota
	Goal
	Box
	Player
	Inside // the player may come here; any other cell is scenery
	frozen // a box that can never move, and that closes a gap in the wall
)

// Has reports whether c holds all of the given things.
func (c Cell) Has(things Cell) bool { return c&things == things }

// symbols are the characters of a board. The usual spelling of a cell comes first.
const symbols = " #.$*@+-_bBpP"

// meanings has the cell of each symbol.
var meanings = [len(symbols)]Cell{
	0, Wall, Goal, Box, Box | Goal, Player, Player | Goal,
	0, 0, Box, Box | Goal, Player, Player | Goal,
}

// Floors are the spellings of an empty cell.
const Floors = " -_"

// Board is a rectangle of cells.
type Board struct {
	Columns, Rows int
	cells         []Cell
}

// At returns a cell, which is empty beyond the edge.
func (b Board) At(at Place) Cell {
	if !b.holds(at) {
		return 0
	}
	return *b.cell(at)
}

// All yields every cell, row by row.
func (b Board) All() iter.Seq2[Place, Cell] {
	return func(yield func(Place, Cell) bool) {
		for row := range b.Rows {
			for column, cell := range b.cells[row*b.Columns:][:b.Columns] {
				if !yield(Place{Column: column, Row: row}, cell) {
					return
				}
			}
		}
	}
}

// Count returns how many cells hold all of the given things.
func (b Board) Count(things Cell) (count int) {
	for _, cell := range b.cells {
		if cell.Has(things) {
			count++
		}
	}
	return count
}

// String returns the board in its usual spelling, a line for each row.
func (b Board) String() string {
	var text strings.Builder
	line := make([]byte, b.Columns)
	for at, cell := range b.All() {
		line[at.Column] = Symbol(cell)
		if at.Column == b.Columns-1 {
			text.WriteString(cmp.Or(strings.TrimRight(string(line), " "), "-") + "\n")
		}
	}
	return text.String()
}

// Symbol returns the usual spelling of a cell.
func Symbol(cell Cell) byte { return symbols[slices.Index(meanings[:], cell&^(Inside|frozen))] }

func (b Board) holds(at Place) bool {
	return at.Column >= 0 && at.Column < b.Columns && at.Row >= 0 && at.Row < b.Rows
}

func (b Board) cell(at Place) *Cell { return &b.cells[at.Row*b.Columns+at.Column] }
