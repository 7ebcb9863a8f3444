package canvas

import (
	"image"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"puyo64/textfile"
)

// widths takes characters of ambiguous width as narrow whatever the locale, as termbox does.
var widths = runewidth.Condition{StrictEmojiNeutral: true}

// plain reports whether s is all printable ASCII, as nearly every text is.
func plain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// glyphs calls each with what is shown for every character of s, which is never a control code.
func (c *Canvas) glyphs(s string, each func(r rune, width int)) {
	if !plain(s) {
		s = textfile.Printable(s)
	}
	for _, r := range s {
		switch width := c.widthOf(r); {
		case width == 0:
		case !c.ASCII || r <= unicode.MaxASCII:
			each(r, width)
		case spellings[r] != "":
			for _, letter := range spellings[r] {
				each(letter, 1)
			}
		default:
			each(standIn(r), 1)
		}
	}
}

// widthOf is 0 for a character that joins the one before it. Those are left out, because a
// terminal and termbox would count them differently.
func (c *Canvas) widthOf(r rune) int {
	if r <= unicode.MaxASCII {
		return 1
	}
	known := &c.measured[int(r)%len(c.measured)]
	if known.r != r {
		known.r, known.width = r, widths.RuneWidth(r)
		if unicode.In(r, unicode.Mn, unicode.Me, conjoiningJamo) {
			known.width = 0
		}
	}
	return known.width
}

// conjoiningJamo are the vowels and finals that a terminal folds into the syllable before them.
var conjoiningJamo = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x1160, Hi: 0x11ff, Stride: 1}}}

// Width returns how many columns [Canvas.Text] takes for s.
func (c *Canvas) Width(s string) (total int) {
	if plain(s) {
		return len(s)
	}
	c.glyphs(s, func(_ rune, width int) { total += width })
	return total
}

// Text writes any text, from any source, on one line. It returns the column after its end.
func (c *Canvas) Text(x, y int, s string, ink Ink) int {
	if y < c.Clip.Min.Y || y >= c.Clip.Max.Y {
		return x + c.Width(s)
	}
	c.glyphs(s, func(r rune, width int) {
		switch {
		case width == 1:
			c.Put(x, y, r, ink)
		case Box(x, y, 2, 1).In(c.Clip):
			c.Put(x, y, r, ink)
			c.Put(x+1, y, Covered, ink)
		}
		x += width
	})
	return x
}

// Center writes s in the middle of the first row of r, cut to its width.
func (c *Canvas) Center(r image.Rectangle, s string, ink Ink) {
	s = c.Cut(s, r.Dx())
	c.Text(r.Min.X+(r.Dx()-c.Width(s))/2, r.Min.Y, s, ink)
}

// Cut returns s, with an ellipsis for its end if it is wider than width.
func (c *Canvas) Cut(s string, width int) string {
	if c.fitting(s, width) == len(s) {
		return s
	}
	if room := width - c.Width("…"); room > 0 {
		return s[:c.fitting(s, room)] + "…"
	}
	return s[:c.fitting(s, width)]
}

// fitting returns how many bytes of s fit in width.
func (c *Canvas) fitting(s string, width int) int {
	for i, r := range s {
		if r <= unicode.MaxASCII {
			width--
		} else {
			width -= c.Width(string(r))
		}
		if width < 0 {
			return i
		}
	}
	return len(s)
}

// Wrap appends the lines into which s breaks, at spaces where it can. They are at most so many,
// and the last is cut if need be.
func (c *Canvas) Wrap(lines []string, s string, width, most int) []string {
	for ; s != "" && most > 0; most-- {
		end := c.fitting(s, width)
		if end == len(s) {
			return append(lines, s)
		}
		if end == 0 || most == 1 {
			return append(lines, c.Cut(s, width))
		}
		if space := strings.LastIndexByte(s[:end+1], ' '); space > 0 {
			end = space
		}
		lines, s = append(lines, strings.TrimRight(s[:end], " ")), strings.TrimLeft(s[end:], " ")
	}
	return lines
}
