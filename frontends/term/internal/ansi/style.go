package ansi

import (
	"fmt"

	"puyo64/frontends/term/internal/canvas"
)

// Style is how a terminal of some depth is to draw a character.
type Style struct {
	Fg, Bg         canvas.Color // unused where there are no colours
	Bold, Reversed bool
}

// Render returns the character and the style that show a cell at this depth.
func (d Depth) Render(cell canvas.Cell) (rune, Style) {
	if d == NoColor {
		r, reversed := cell.Mono()
		return r, Style{Bold: cell.Bold, Reversed: reversed}
	}
	// With 16 colours, many terminals take bold to mean bright, which turns black to grey.
	boldIsSafe := d != Colors16 || cell.Fg.Basic() >= canvas.Bright
	return cell.Rune, Style{Fg: cell.Fg, Bg: cell.Bg, Bold: cell.Bold && boldIsSafe}
}

// The numbers from which a style's codes for colours are counted.
const (
	foreground = 30
	background = 40
)

func (d Depth) appendStyle(out []byte, style Style) []byte {
	out = append(out, "\x1b[0"...)
	if style.Bold {
		out = append(out, ";1"...)
	}
	if style.Reversed {
		out = append(out, ";7"...)
	}
	out = d.appendColor(out, foreground, style.Fg)
	out = d.appendColor(out, background, style.Bg)
	return append(out, 'm')
}

func (d Depth) appendColor(out []byte, base int, c canvas.Color) []byte {
	const extended, bright = 8, 60
	switch {
	case d == NoColor:
		return out
	case d == TrueColor:
		r, g, b := c.RGB()
		return fmt.Appendf(out, ";%d;2;%d;%d;%d", base+extended, r, g, b)
	case d == Colors256:
		return fmt.Appendf(out, ";%d;5;%d", base+extended, c.Indexed())
	case c.Basic() >= canvas.Bright:
		return fmt.Appendf(out, ";%d", base+bright+int(c.Basic()-canvas.Bright))
	}
	return fmt.Appendf(out, ";%d", base+int(c.Basic()))
}
