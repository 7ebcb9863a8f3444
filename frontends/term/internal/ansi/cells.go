package ansi

import (
	"fmt"
	"image"
	"unicode/utf8"

	"puyo64/frontends/term/internal/canvas"
)

// AppendMove appends the request to move the cursor.
func AppendMove(out []byte, to image.Point) []byte {
	return fmt.Appendf(out, "\x1b[%d;%dH", to.Y+1, to.X+1)
}

// AppendRuns appends glyphs of a canvas, moving the cursor only where they skip a cell.
func (d Depth) AppendRuns(out []byte, c *canvas.Canvas, glyphs []Glyph) []byte {
	for i, glyph := range glyphs {
		if i == 0 || glyph.At != glyphs[i-1].At.Add(image.Pt(1, 0)) {
			out = AppendMove(out, glyph.At)
		}
		if i == 0 || glyph.Style != glyphs[i-1].Style {
			out = d.appendStyle(out, glyph.Style)
		}
		out = utf8.AppendRune(out, glyph.Rune)
		out = append(out, c.At(glyph.At).Marks()...)
	}
	return out
}

// AppendEach appends some cells of a canvas, each at its own address.
func (d Depth) AppendEach(out []byte, c *canvas.Canvas, cells []image.Point) []byte {
	for _, at := range cells {
		out = d.AppendRuns(out, c, []Glyph{d.Glyph(c, at)})
	}
	return out
}
