package canvas

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"

	"puyo64/frontends/internal/linebreak"
	"puyo64/textfile"
)

// narrowAmbiguous takes characters of ambiguous width as narrow whatever the locale, as termbox does.
var narrowAmbiguous = runewidth.Condition{StrictEmojiNeutral: true}

// conjoiningJamo are the vowels and finals that a terminal folds into the syllable before them.
var conjoiningJamo = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x1160, Hi: 0x11ff, Stride: 1}}}

// widthCache remembers the widths of recent characters, which are slow to look up.
type widthCache [64]struct {
	r     rune
	width int
}

// of returns the columns that a terminal gives r. That is 0 if it joins the character before it.
func (cache *widthCache) of(r rune) int {
	if r <= unicode.MaxASCII {
		return 1
	}
	entry := &cache[int(r)%len(cache)]
	if entry.r != r {
		entry.r = r
		entry.width = max(narrowAmbiguous.RuneWidth(r), 1)
		if unicode.In(r, unicode.Mn, unicode.Me, conjoiningJamo) {
			entry.width = 0
		}
	}
	return entry.width
}

// isSimple is true of nearly every text: it holds only printable ASCII and, unless those must be
// spelled, the symbols that we draw most.
func (c *Canvas) isSimple(s string) bool {
	for _, r := range s {
		if r >= ' ' && r <= '~' {
			continue
		}
		isSymbol := r >= '─' && r <= '♥' || strings.ContainsRune("·−←→↑↓×", r)
		if !isSymbol || c.PlainBorders || c.PlainText {
			return false
		}
	}
	return true
}

// clean returns s as this canvas shows it: composed, spelled, and with no control codes.
func (c *Canvas) clean(s string) string {
	if c.isSimple(s) {
		return s
	}
	s = strings.Map(dropJoiner, s)
	s = norm.NFC.String(textfile.Printable(s))
	if !c.PlainBorders && !c.PlainText {
		return s
	}
	var spelled strings.Builder
	for _, r := range s {
		spelling := c.spelling(r)
		if spelling == "" {
			spelled.WriteRune(r)
		} else if c.widths.of(r) > 0 {
			spelled.WriteString(spelling)
		}
	}
	return spelled.String()
}

// dropJoiner leaves out the invisible characters that change a width in some terminals and not in others.
func dropJoiner(r rune) rune {
	if unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) {
		return -1
	}
	return r
}

// Width returns how many columns [Canvas.Text] takes for s.
func (c *Canvas) Width(s string) int {
	total := 0
	for _, r := range c.clean(s) {
		total += c.widths.of(r)
	}
	return total
}

// Letters splits s into its characters, each with its marks.
func (c *Canvas) Letters(s string) (letters []string) {
	for _, letter := range textfile.Letters(c.clean(s)) {
		letters = append(letters, letter)
	}
	return letters
}

// fitting returns how many bytes of a clean text fit in width. It never parts a letter from its marks.
func (c *Canvas) fitting(s string, width int) int {
	if len(s) <= width { // No character takes more columns than bytes.
		return len(s)
	}
	for start, letter := range textfile.Letters(s) {
		for _, r := range letter {
			width -= c.widths.of(r)
		}
		if width < 0 {
			return start
		}
	}
	return len(s)
}

// Cut returns s, with an ellipsis for its end if it is wider than width.
func (c *Canvas) Cut(s string, width int) string {
	s = c.clean(s)
	if c.fitting(s, width) == len(s) {
		return s
	}
	room := width - c.Width("…")
	if room <= 0 {
		return s[:c.fitting(s, width)]
	}
	return s[:c.fitting(s, room)] + "…"
}

// Wrap breaks s into lines, as [linebreak.Wrap] does. If there would be more than maxLines, the last is cut.
func (c *Canvas) Wrap(s string, width, maxLines int) []string {
	if maxLines <= 0 {
		return nil
	}
	lines := linebreak.Wrap(c.clean(s), maxLines, func(rest string) int { return c.fitting(rest, width) })
	for i, line := range lines {
		lines[i] = c.Cut(line, width)
	}
	return lines
}
