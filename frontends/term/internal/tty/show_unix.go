//go:build !windows

package tty

import (
	"image"

	"github.com/nsf/termbox-go"

	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/canvas"
)

// reserved is what termbox is given for a cell that we send ourselves. It looks blank, and no canvas
// holds it, so termbox sends whatever comes there next.
const reserved = '\u00a0'

// Show implements loop.Terminal.
//
// termbox holds one rune a cell, and moves the cursor only where it skips one. So the doubtful cells
// follow its flush, each at its own address.
func (t *Terminal) Show(c *canvas.Canvas) error {
	t.diff.Update(c)
	if t.diff.IsEmpty() {
		return nil
	}
	t.glyphs = t.depth.Glyphs(t.glyphs, c, t.diff.Sure)
	for _, glyph := range t.glyphs {
		t.setGlyph(glyph)
	}
	for _, at := range t.diff.Doubtful {
		t.reserve(c, at)
	}
	err := t.flush(c.Cursor)
	if err != nil {
		return err
	}
	var rest []byte
	columns, rows := termbox.Size()
	if columns == 0 || rows == 0 { // termbox draws nothing on a terminal of unknown size
		rest = t.depth.AppendRuns(rest, c, t.glyphs)
	}
	rest = t.depth.AppendEach(rest, c, t.diff.Doubtful)
	if len(rest) == 0 {
		return nil
	}
	return t.Request(ansi.SaveCursor + string(rest) + ansi.RestoreCursor)
}

func (t *Terminal) reserve(c *canvas.Canvas, at image.Point) {
	placeholder := canvas.Cell{Rune: reserved, Bg: c.At(at).Bg}
	t.setCell(at, placeholder)
	next := at.Add(image.Pt(1, 0))
	if c.At(next).Rune == canvas.Covered {
		t.setCell(next, placeholder)
	}
}
