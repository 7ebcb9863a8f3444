package canvas

import (
	"strings"
	"unicode/utf8"

	"puyo64/frontends/ebiten/internal/art"
)

// Wrap breaks text at spaces, which suits Korean as it does English, and between Chinese or Japanese characters.
// A word that is longer than a line is cut. It makes at most so many lines, the last of which holds all that is left.
func (c *Canvas) Wrap(text string, width float64, style Style, most int) (lines []string) {
	for text != "" {
		end, _ := reach(c.face(style), text, width*c.Scale)
		if end == len(text) || end == 0 || len(lines) == most-1 {
			return append(lines, text)
		}
		end = breakBefore(text, end)
		lines = append(lines, strings.TrimRight(text[:end], " "))
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// evenLines wraps text again into as many lines of about one length, so that the last is not a lone word.
func (c *Canvas) evenLines(text string, width float64, style Style, lines []string) []string {
	if len(lines) < 2 || !strings.Contains(lines[0], " ") {
		return lines
	}
	for even := c.Width(text, style) / float64(len(lines)); even < width; even += 2 * style.Size {
		narrower := c.Wrap(text, even, style, len(lines)+1)
		cutsNoWord := strings.Join(narrower, " ") == strings.Join(lines, " ")
		if len(narrower) == len(lines) && cutsNoWord {
			return narrower
		}
	}
	return lines
}

// breakBefore returns the last place up to end where a line may break, if it can one that is not inside a sum.
func breakBefore(text string, end int) int {
	last := 0
	for at := end; at > 0; at-- {
		if !mayBreak(text, at) {
			continue
		}
		last = max(last, at)
		if at > end/2 && !insideSum(text, at) {
			return at
		}
	}
	if last > 0 {
		return last
	}
	return end
}

func mayBreak(text string, at int) bool {
	next, _ := utf8.DecodeRuneInString(text[at:])
	return next == ' ' || art.IsIdeographic(next)
}

func insideSum(text string, at int) bool {
	const signs = "+−×÷="
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[at:], " "))
	return strings.ContainsRune(signs, before) || strings.ContainsRune(signs, after)
}
