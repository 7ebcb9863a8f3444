// Package canvas is a picture of a terminal's screen, to be drawn on with characters and with
// pixels of half a character. It knows nothing of games, nor of how it reaches a terminal.
package canvas

import (
	"image"
	"slices"
	"strings"
)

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
}

// Mono returns the cell as a terminal without colours shows it.
func (cell Cell) Mono() (r rune, reversed bool) {
	if cell.Rune == Halves && cell.Fg.IsSolid() == cell.Bg.IsSolid() {
		return ' ', cell.Bg.IsSolid()
	}
	return cell.Rune, cell.Bg.IsSolid()
}

// Canvas is a grid of cells. Whatever is drawn outside Clip is left out.
type Canvas struct {
	ASCII bool // every character is spelled in ASCII, and there are no pixels
	Size  image.Point
	Clip  image.Rectangle
	Cells []Cell // row by row

	measured [64]struct { // the widths of recent characters, which are slow to look up
		r     rune
		width int
	}
}

// Box returns the rectangle with the given corner and size, which is empty if that is negative.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}

// Centered returns a rectangle of the given size in the middle of another.
func Centered(size image.Point, in image.Rectangle) image.Rectangle {
	return Box(in.Min.X+(in.Dx()-size.X)/2, in.Min.Y+(in.Dy()-size.Y)/2, size.X, size.Y)
}

// Resize gives the canvas a size. What it then holds is undefined.
func (c *Canvas) Resize(size image.Point) {
	c.Size, c.Clip = size, image.Rectangle{Max: size}
	c.Cells = slices.Grow(c.Cells[:0], size.X*size.Y)[:size.X*size.Y]
}

// Clear blanks every cell.
func (c *Canvas) Clear(bg Color) { blank(c.Cells, bg) }

func blank(cells []Cell, bg Color) {
	for done := copy(cells, []Cell{{Rune: ' ', Bg: bg}}); done < len(cells); {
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
		c.write(c.claim(x, x+1, y), r, ink)
	}
}

// Repeat fills a rectangle with one character, as by Put.
func (c *Canvas) Repeat(area image.Rectangle, r rune, ink Ink) {
	area = area.Intersect(c.Clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.write(c.claim(area.Min.X, area.Max.X, y), r, ink)
	}
}

func (c *Canvas) write(cells []Cell, r rune, ink Ink) {
	if c.ASCII {
		r = standIn(r)
	}
	if r == ' ' {
		ink = Ink{} // so that blanks are equal, and are not sent again
	}
	for i := range cells {
		cells[i].Rune, cells[i].Ink = r, ink
	}
}

// claim returns a part of a row to be overwritten. A wide character at either end cannot lose
// just one half, so the other is blanked.
func (c *Canvas) claim(from, to, y int) []Cell {
	row := c.Cells[y*c.Size.X:][:c.Size.X]
	if row[from].Rune == Covered {
		row[from-1].Rune = ' '
	}
	if to < len(row) && row[to].Rune == Covered {
		row[to].Rune = ' '
	}
	return row[from:to]
}

// String returns the characters alone, a line for each row.
func (c *Canvas) String() string {
	var text strings.Builder
	for i, cell := range c.Cells {
		if cell.Rune != Covered {
			text.WriteRune(cell.Rune)
		}
		if (i+1)%c.Size.X == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
