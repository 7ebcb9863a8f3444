package canvas

import (
	"image"
	"strings"
	"unicode"
)

// Diff remembers what a terminal shows, to find the cells that must be sent to it.
// The zero value knows of nothing, and so finds every cell.
type Diff struct {
	// Sure are the changed cells whose width every terminal agrees on.
	Sure []image.Point
	// Doubtful are the changed cells whose width terminals disagree on. They are sent last, each with its own
	// cursor move, so that a wrong width cannot shift the rest of its row.
	Doubtful []image.Point
	// CursorMoved is also true when the cursor has appeared or gone.
	CursorMoved bool

	size   image.Point
	shown  []Cell
	cursor image.Point
}

// Update lists the cells that differ from the last time, in reading order. Use each canvas with one Diff only.
func (d *Diff) Update(c *Canvas) {
	if d.size != c.Size {
		d.size = c.Size
		d.shown = make([]Cell, len(c.Cells))
		c.dirty = image.Rectangle{Max: c.Size}
	}
	cursor := image.Pt(-1, -1)
	if c.Cursor != nil {
		cursor = *c.Cursor
	}
	d.CursorMoved = cursor != d.cursor
	d.cursor = cursor
	d.Sure = d.Sure[:0]
	d.Doubtful = d.Doubtful[:0]
	for y := c.dirty.Min.Y; y < c.dirty.Max.Y; y++ {
		d.updateRow(c, y)
	}
	c.dirty = image.Rectangle{}
}

func (d *Diff) updateRow(c *Canvas, y int) {
	row := c.row(y)
	shown := d.shown[y*d.size.X:]
	for x := c.dirty.Min.X; x < c.dirty.Max.X; x++ {
		if row[x] == shown[x] {
			continue
		}
		shown[x] = row[x]
		if c.isDoubtful(row[x]) {
			d.Doubtful = append(d.Doubtful, image.Pt(x, y))
		} else if row[x].Rune != Covered {
			d.Sure = append(d.Sure, image.Pt(x, y))
		}
	}
}

// IsEmpty reports whether the last update found nothing to send.
func (d *Diff) IsEmpty() bool { return len(d.Sure) == 0 && len(d.Doubtful) == 0 && !d.CursorMoved }

// ambiguousWidth are the symbols on boards that some terminals draw two columns wide.
const ambiguousWidth = "♀●☆★◆♥"

// isDoubtful is true of marks, of those symbols, and of narrow letters beyond ASCII, which East Asian
// terminals may draw wide.
func (c *Canvas) isDoubtful(cell Cell) bool {
	switch {
	case cell.Marks() != "":
		return true
	case cell.Rune <= unicode.MaxASCII || cell.Rune == Halves:
		return false
	case unicode.IsLetter(cell.Rune):
		return c.widths.of(cell.Rune) == 1
	}
	return unicode.IsMark(cell.Rune) || strings.ContainsRune(ambiguousWidth, cell.Rune)
}
