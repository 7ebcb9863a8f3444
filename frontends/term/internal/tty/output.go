package tty

import (
	"strings"

	"github.com/nsf/termbox-go"

	"puyo64/frontends/term/internal/canvas"
)

var outputModes = [...]termbox.OutputMode{
	NoColor: termbox.OutputNormal, Colors16: termbox.OutputNormal, Colors256: termbox.Output256, TrueColor: termbox.OutputRGB,
}

// unruly are the symbols on boards that some terminals draw two columns wide.
const unruly = "♀●☆★◆♥"

// Show sends the terminal whatever differs from the last canvas.
//
// termbox moves the cursor only where it skips a cell, so a symbol that is drawn wide would
// push the rest of its row aside. Such symbols go in a second pass, each to its own address.
func (t *Terminal) Show(c *canvas.Canvas) error {
	if len(t.shown) != len(c.Cells) {
		t.shown = make([]canvas.Cell, len(c.Cells))
	}
	changed, later := false, t.later[:0]
	for i, cell := range c.Cells {
		if cell == t.shown[i] {
			continue
		}
		t.shown[i], changed = cell, true
		if cell.Rune > '→' && strings.ContainsRune(unruly, cell.Rune) {
			cell.Rune, later = ' ', append(later, i)
		}
		t.set(i%c.Size.X, i/c.Size.X, cell)
	}
	if t.later = later; !changed {
		return nil
	}
	if err := termbox.Flush(); err != nil || len(later) == 0 {
		return err
	}
	for _, i := range later {
		t.set(i%c.Size.X, i/c.Size.X, c.Cells[i])
	}
	return termbox.Flush()
}

func (t *Terminal) set(x, y int, cell canvas.Cell) {
	converted := t.depth.convert(cell)
	termbox.SetCell(x, y, converted.Ch, converted.Fg, converted.Bg)
}

func (d Depth) convert(cell canvas.Cell) termbox.Cell {
	out := termbox.Cell{Ch: cell.Rune, Fg: d.attribute(cell.Fg), Bg: d.attribute(cell.Bg)}
	if d == NoColor {
		var reversed bool
		if out.Ch, reversed = cell.Mono(); reversed {
			out.Fg |= termbox.AttrReverse
		}
	}
	// With 16 colours, many terminals take bold to mean bright, which turns black to grey.
	if cell.Bold && (d != Colors16 || cell.Fg.Basic() >= canvas.Bright) {
		out.Fg |= termbox.AttrBold
	}
	return out
}

func (d Depth) attribute(c canvas.Color) termbox.Attribute {
	switch d {
	case TrueColor:
		return termbox.RGBToAttribute(c.RGB())
	case Colors256:
		return termbox.Attribute(c.Indexed()) + 1
	case Colors16:
		return termbox.ColorBlack + termbox.Attribute(c.Basic())
	}
	return termbox.ColorDefault
}
