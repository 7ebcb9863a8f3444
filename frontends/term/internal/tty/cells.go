package tty

import (
	"image"

	"github.com/nsf/termbox-go"

	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/canvas"
)

var outputModes = [...]termbox.OutputMode{
	ansi.NoColor:   termbox.OutputNormal,
	ansi.Colors16:  termbox.OutputNormal,
	ansi.Colors256: termbox.Output256,
	ansi.TrueColor: termbox.OutputRGB,
}

// setCell gives termbox a cell for its next flush.
func (t *Terminal) setCell(at image.Point, cell canvas.Cell) {
	r, style := t.depth.Render(cell)
	t.setGlyph(ansi.Glyph{At: at, Rune: r, Style: style})
}

func (t *Terminal) setGlyph(glyph ansi.Glyph) {
	style := glyph.Style
	fg := t.color(style.Fg)
	bg := t.color(style.Bg)
	if style.Bold {
		fg |= termbox.AttrBold
	}
	if style.Reversed {
		fg |= termbox.AttrReverse
	}
	if bg == termbox.ColorLightYellow && t.depth == ansi.Colors16 {
		bg |= termbox.AttrBold // termbox's table for Windows lacks this one's brightness; others ignore it
	}
	termbox.SetCell(glyph.At.X, glyph.At.Y, glyph.Rune, fg, bg)
}

func (t *Terminal) color(c canvas.Color) termbox.Attribute {
	switch t.depth {
	case ansi.TrueColor:
		return termbox.RGBToAttribute(c.RGB())
	case ansi.Colors256:
		return termbox.Attribute(c.Indexed()) + 1
	case ansi.Colors16:
		return termbox.ColorBlack + termbox.Attribute(c.Basic())
	}
	return termbox.ColorDefault
}

// flush sends the cells that were set, and the cursor.
func (t *Terminal) flush(cursor *image.Point) error {
	if cursor == nil {
		termbox.HideCursor()
	} else {
		termbox.SetCursor(cursor.X, cursor.Y)
	}
	return t.write(termbox.Flush)
}
