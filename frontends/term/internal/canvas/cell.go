package canvas

import "unique"

const (
	// Covered is the rune of a cell that is the right half of a wide character.
	Covered rune = 0
	// Halves is the rune of a cell that holds two pixels: Bg above and Fg below.
	Halves = '▄'
)

// Ink is how a character is written.
type Ink struct {
	Fg   Color
	Bold bool
}

// Plain returns ink of ordinary weight.
func Plain(c Color) Ink { return Ink{Fg: c} }

// Bold returns heavy ink.
func Bold(c Color) Ink { return Ink{Fg: c, Bold: true} }

// Cell is one character's place.
type Cell struct {
	Rune rune
	Ink
	Bg Color

	marks unique.Handle[string] // interned, so that cells stay small and quick to compare
}

// Marks returns the accents and vowel signs that combine with the cell's rune.
func (cell Cell) Marks() string {
	if cell.marks == (unique.Handle[string]{}) {
		return ""
	}
	return cell.marks.Value()
}

// Mono returns the cell as a terminal without colours shows it.
func (cell Cell) Mono() (r rune, reversed bool) {
	if cell.Rune == Halves && cell.Fg.IsSolid() == cell.Bg.IsSolid() {
		return ' ', cell.Bg.IsSolid()
	}
	return cell.Rune, cell.Bg.IsSolid()
}

// erase blanks the cell, and keeps its background.
func (cell *Cell) erase() { *cell = Cell{Rune: ' ', Bg: cell.Bg} }
