// Package canvas is a picture of a terminal's screen, to be drawn on with characters and with
// pixels of half a character. It knows nothing of games, nor of how it reaches a terminal.
package canvas

import (
	"image"
	"slices"
	"strings"
)

// Canvas is a grid of cells. Whatever is drawn outside Clip is left out.
type Canvas struct {
	PlainBorders bool // lines and symbols are spelled in ASCII, and there are no pixels
	PlainText    bool // so are the letters of other scripts, as far as they can be

	Size   image.Point
	Clip   image.Rectangle
	Cells  []Cell       // row by row
	Cursor *image.Point // where text is being typed, or nil

	widths widthCache
	dirty  image.Rectangle // holds all that has been drawn since the last [Diff.Update]
}

// Box returns the rectangle with the given corner and size, which is empty if that is negative.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}

// Centered returns a rectangle of the given size in the middle of another.
func Centered(size image.Point, in image.Rectangle) image.Rectangle {
	return Box(in.Min.X+(in.Dx()-size.X)/2, in.Min.Y+(in.Dy()-size.Y)/2, size.X, size.Y)
}

// Resize gives the canvas a size. If that is a new one, what it then holds is undefined.
func (c *Canvas) Resize(size image.Point) {
	count := size.X * size.Y
	c.Size = size
	c.Clip = image.Rectangle{Max: size}
	c.Cells = slices.Grow(c.Cells[:0], count)[:count]
}

// At returns the cell at a column and a row, which is blank if that is off the canvas.
func (c *Canvas) At(p image.Point) Cell {
	if !p.In(image.Rectangle{Max: c.Size}) {
		return Cell{Rune: ' '}
	}
	return c.row(p.Y)[p.X]
}

func (c *Canvas) row(y int) []Cell { return c.Cells[y*c.Size.X : (y+1)*c.Size.X] }

// Clear blanks every cell, and hides the cursor.
func (c *Canvas) Clear(bg Color) {
	blank(c.Cells, bg)
	c.dirty = image.Rectangle{Max: c.Size}
	c.Cursor = nil
}

func blank(cells []Cell, bg Color) {
	done := copy(cells, []Cell{{Rune: ' ', Bg: bg}})
	for done < len(cells) { // copying what is done is several times as fast as a cell at a time
		done += copy(cells[done:], cells[:done])
	}
}

// Within calls draw with Clip narrowed to r.
func (c *Canvas) Within(r image.Rectangle, draw func()) {
	before := c.Clip
	c.Clip = before.Intersect(r)
	draw()
	c.Clip = before
}

// Fill blanks a rectangle.
func (c *Canvas) Fill(r image.Rectangle, bg Color) {
	r = r.Intersect(c.Clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		blank(c.claim(r.Min.X, r.Max.X, y), bg)
	}
}

// Put draws a narrow character of our own on the background that is there.
func (c *Canvas) Put(x, y int, r rune, ink Ink) {
	if image.Pt(x, y).In(c.Clip) {
		write(c.claim(x, x+1, y), c.symbol(r), ink)
	}
}

// Repeat fills a rectangle with one character, as by Put.
func (c *Canvas) Repeat(area image.Rectangle, r rune, ink Ink) {
	area = area.Intersect(c.Clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		write(c.claim(area.Min.X, area.Max.X, y), c.symbol(r), ink)
	}
}

func write(cells []Cell, r rune, ink Ink) {
	if r == ' ' {
		ink = Ink{} // so that blanks are equal, and are not sent again
	}
	for i := range cells {
		cells[i] = Cell{Rune: r, Ink: ink, Bg: cells[i].Bg}
	}
}

// claim returns a part of a row to be overwritten. A wide character at either end cannot lose
// just one half, so the other is blanked.
func (c *Canvas) claim(from, to, y int) []Cell {
	c.dirty = c.dirty.Union(image.Rect(max(from-1, 0), y, min(to+1, c.Size.X), y+1))
	row := c.row(y)
	if row[from].Rune == Covered {
		row[from-1].erase()
	}
	if to < len(row) && row[to].Rune == Covered {
		row[to].erase()
	}
	return row[from:to]
}

// String returns the characters alone, a line for each row.
func (c *Canvas) String() string {
	var text strings.Builder
	for y := range c.Size.Y {
		for _, cell := range c.row(y) {
			if cell.Rune != Covered {
				text.WriteRune(cell.Rune)
				text.WriteString(cell.Marks())
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}
