package ansi

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
)

// longestBridge is the most blanks that take fewer bytes than a move of the cursor past them.
const longestBridge = 5

// Glyph is a character as it is sent to a terminal.
type Glyph struct {
	At    image.Point
	Rune  rune
	Style Style
}

// Glyphs returns the characters that show some cells of a canvas, which are given in reading order. It overwrites
// buffer.
//
// A change of style takes up to 50 bytes and a move of the cursor 8, so it saves both where nobody can see the
// difference: a blank takes the ink of a neighbour, and a few blanks between two cells are sent again.
func (d Depth) Glyphs(buffer []Glyph, c *canvas.Canvas, cells []image.Point) []Glyph {
	glyphs := buffer[:0]
	for i, at := range cells {
		if i > 0 && canBridge(c, cells[i-1], at) {
			for x := cells[i-1].X + 1; x < at.X; x++ {
				glyphs = append(glyphs, d.Glyph(c, image.Pt(x, at.Y)))
			}
		}
		glyphs = append(glyphs, d.Glyph(c, at))
	}
	for i := len(glyphs) - 2; i >= 0; i-- {
		glyphs[i].borrowInk(glyphs[i+1].Style)
	}
	for i := 1; i < len(glyphs); i++ {
		glyphs[i].borrowInk(glyphs[i-1].Style)
	}
	return glyphs
}

// Glyph returns the character that shows one cell of a canvas.
func (d Depth) Glyph(c *canvas.Canvas, at image.Point) Glyph {
	r, style := d.Render(c.At(at))
	return Glyph{At: at, Rune: r, Style: style}
}

// canBridge reports whether only a few blanks lie between two cells, all on the background of one of the two.
func canBridge(c *canvas.Canvas, from, to image.Point) bool {
	gap := to.X - from.X - 1
	if from.Y != to.Y || gap < 1 || gap > longestBridge {
		return false
	}
	blank := canvas.Cell{Rune: ' ', Bg: c.At(image.Pt(from.X+1, from.Y)).Bg}
	for x := from.X + 1; x < to.X; x++ {
		if c.At(image.Pt(x, from.Y)) != blank {
			return false
		}
	}
	return blank.Bg == c.At(from).Bg || blank.Bg == c.At(to).Bg
}

// borrowInk gives a blank the style of a neighbour that has its background. A reversed blank shows its ink, and so
// keeps it.
func (g *Glyph) borrowInk(neighbour Style) {
	if g.Rune == ' ' && g.Style.Bg == neighbour.Bg && !g.Style.Reversed && !neighbour.Reversed {
		g.Style = neighbour
	}
}
