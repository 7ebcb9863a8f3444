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
		borrowInk(glyphs, i, glyphs[i+1].Style)
	}
	for i := 1; i < len(glyphs); i++ {
		borrowInk(glyphs, i, glyphs[i-1].Style)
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
	if overhangs(c.At(from).Rune) || overhangs(c.At(to).Rune) {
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

// borrowInk gives a blank a style that has its background. A reversed blank shows its ink, and so keeps it.
func borrowInk(glyphs []Glyph, i int, style Style) {
	g := &glyphs[i]
	if g.Rune != ' ' || g.Style.Bg != style.Bg || g.Style.Reversed || style.Reversed {
		return
	}
	for _, other := range glyphs[max(i-1, 0):min(i+2, len(glyphs))] {
		isBeside := other.At.Y == g.At.Y && (other.At.X == g.At.X-1 || other.At.X == g.At.X+1)
		if isBeside && other.Style == style && overhangs(other.Rune) {
			return
		}
	}
	g.Style = style
}

// overhangs reports whether a character is a block, which fonts draw a little wider than its cell. xterm cuts that off
// only at the ends of a run in one style, so a blank in the same run would keep a sliver after the block has gone.
func overhangs(r rune) bool { return r >= '▀' && r <= '▟' }
