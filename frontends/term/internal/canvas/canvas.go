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
		c.claim(r.Min.X, y)
		c.claim(r.Max.X-1, y)
		blank(c.Cells[y*c.Size.X:][r.Min.X:r.Max.X], bg)
	}
}

// Put draws a narrow character of our own on the background that is there.
func (c *Canvas) Put(x, y int, r rune, ink Ink) {
	cell := c.claim(x, y)
	if cell == nil {
		return
	}
	if c.ASCII {
		r = standIn(r)
	}
	if r == ' ' {
		ink = Ink{} // so that blanks are equal, and are not sent again
	}
	cell.Rune, cell.Ink = r, ink
}

// Repeat fills a rectangle with one character, as by Put.
func (c *Canvas) Repeat(area image.Rectangle, r rune, ink Ink) {
	area = area.Intersect(c.Clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.Put(x, y, r, ink)
		}
	}
}

// claim returns a cell to be overwritten, or nil if it is clipped. A wide character cannot
// lose just one half, so it is blanked.
func (c *Canvas) claim(x, y int) *Cell {
	if !image.Pt(x, y).In(c.Clip) {
		return nil
	}
	i := y*c.Size.X + x
	if c.Cells[i].Rune == Covered {
		c.Cells[i-1].Rune, c.Cells[i].Rune = ' ', ' '
	} else if x+1 < c.Size.X && c.Cells[i+1].Rune == Covered {
		c.Cells[i].Rune, c.Cells[i+1].Rune = ' ', ' '
	}
	return &c.Cells[i]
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
