package canvas

import (
	"image"
	"unique"
)

// maxMarkBytes is more than any script piles on one letter.
const maxMarkBytes = 16

// Text writes any text, from any source, on one line. It returns the column after its end.
func (c *Canvas) Text(x, y int, s string, ink Ink) int {
	var last *Cell // of the character before, if that was drawn
	for _, r := range c.clean(s) {
		width := c.widths.of(r)
		if width > 0 {
			last = c.putLetter(Box(x, y, width, 1), r, ink)
		} else if last != nil && len(last.Marks()) < maxMarkBytes {
			last.marks = unique.Make(last.Marks() + string(r))
		}
		x += width
	}
	return x
}

// putLetter draws a character in one or two cells and returns the first, or nil if any is clipped.
func (c *Canvas) putLetter(place image.Rectangle, r rune, ink Ink) *Cell {
	if !place.In(c.Clip) {
		return nil
	}
	cells := c.claim(place.Min.X, place.Max.X, place.Min.Y)
	write(cells[:1], r, ink)
	write(cells[1:], Covered, ink)
	return &cells[0]
}

// Center writes s in the middle of the first row of r, cut to its width.
func (c *Canvas) Center(r image.Rectangle, s string, ink Ink) {
	s = c.Cut(s, r.Dx())
	c.Text(r.Min.X+(r.Dx()-c.Width(s))/2, r.Min.Y, s, ink)
}

// AlignRight writes s at the end of the first row of r, cut to its width. It returns the column where it begins.
func (c *Canvas) AlignRight(r image.Rectangle, s string, ink Ink) int {
	s = c.Cut(s, r.Dx())
	x := r.Max.X - c.Width(s)
	c.Text(x, r.Min.Y, s, ink)
	return x
}
