package canvas

import (
	"strings"

	"puyo64/frontends/internal/linebreak"
)

// Wrap breaks text into at most so many lines, as [linebreak.Wrap] does.
func (c *Canvas) Wrap(text string, width float64, style Style, most int) []string {
	return linebreak.Wrap(text, most, func(rest string) int {
		end, _ := reach(c.face(style), rest, width*c.Scale)
		return end
	})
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
