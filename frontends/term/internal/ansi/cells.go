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

// AppendRuns appends some cells of a canvas, moving the cursor only where it skips one.
func (d Depth) AppendRuns(out []byte, c *canvas.Canvas, cells []image.Point) []byte {
	var current Style
	for i, at := range cells {
		if i == 0 || at != cells[i-1].Add(image.Pt(1, 0)) {
			out = AppendMove(out, at)
		}
		cell := c.At(at)
		r, style := d.Render(cell)
		if i == 0 || style != current {
			out = d.appendStyle(out, style)
			current = style
		}
		out = utf8.AppendRune(out, r)
		out = append(out, cell.Marks()...)
	}
	return out
}

// AppendEach appends some cells of a canvas, each at its own address.
func (d Depth) AppendEach(out []byte, c *canvas.Canvas, cells []image.Point) []byte {
	for i := range cells {
		out = d.AppendRuns(out, c, cells[i:i+1])
	}
	return out
}
