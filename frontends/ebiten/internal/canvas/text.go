package canvas

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"puyo64/frontends/ebiten/internal/art"
)

// Align is where a line lies in its box: the share of the spare room that is left of it.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

const (
	// Leading is the distance between lines, as a share of their size.
	Leading = 1.32
	// Text that does not fit shrinks to this share of its size, but not below smallest.
	leastShare = 0.7
	smallest   = 9
	ellipsis   = "…"
)

// Style is how text is set.
type Style struct {
	Size  float64
	Heavy bool
	Color art.Color
	Align Align
}

// Layer says what a line of text may lie over.
type Layer uint8

// The layers. Text may cover that of another layer, and only Floating text that of its own.
const (
	Page Layer = iota
	Floating
	Notice
	Dialog
)

// Above runs draw with its text in a layer.
func (c *Canvas) Above(layer Layer, draw func()) {
	below := c.layer
	c.layer = layer
	draw()
	c.layer = below
}

// Line is a record of text that was drawn.
type Line struct {
	Text         string
	Bounds, Clip image.Rectangle // in device pixels
	Layer        Layer
	Elided       bool
}

func (c *Canvas) face(style Style) *art.Face {
	return c.Face(art.Font{Size: max(c.Pixels(style.Size), 1), Heavy: style.Heavy})
}

// Width returns the length of one line of text.
func (c *Canvas) Width(text string, style Style) float64 {
	_, width := reach(c.face(style), text, math.Inf(1))
	return width / c.Scale
}

// reach returns how many bytes of text fit in so many pixels, and their width.
func reach(face *art.Face, text string, room float64) (bytes int, width float64) {
	for i, char := range text {
		advance := face.Advance(char)
		if width+advance > room+0.01 {
			return i, width
		}
		width += advance
	}
	return len(text), width
}

// shrink makes style a step smaller, unless it is as small as text of the wanted size may get.
func shrink(style *Style, wanted float64) bool {
	size := style.Size - max(wanted/16, 0.5)
	if size < max(wanted*leastShare, smallest) {
		return false
	}
	style.Size = size
	return true
}

// Label sets text on one line, halfway down r. If it is too long it shrinks, and then loses its end.
func (c *Canvas) Label(r Rect, text string, style Style) {
	for wanted := style.Size; !c.Fits(r.W, text, style); {
		if !shrink(&style, wanted) {
			break
		}
	}
	c.line(r, text, style)
}

// Fits reports whether text is no longer than width.
func (c *Canvas) Fits(width float64, text string, style Style) bool {
	bytes, _ := reach(c.face(style), text, width*c.Scale)
	return bytes == len(text)
}

// Paragraph sets text in lines, halfway down r. If they are too many it shrinks, and then loses its end.
func (c *Canvas) Paragraph(r Rect, text string, style Style) {
	room := func() int { return max(int(r.H/(style.Size*Leading)+0.01), 1) }
	lines := c.Wrap(text, r.W, style, room()+1)
	for wanted := style.Size; len(lines) > room() && shrink(&style, wanted); {
		lines = c.Wrap(text, r.W, style, room()+1)
	}
	lines = c.evenLines(text, r.W, style, room())
	r = r.Centered(r.W, float64(len(lines))*style.Size*Leading)
	for _, line := range lines {
		c.line(r.CutTop(style.Size*Leading), line, style)
	}
}

// evenLines is Wrap into lines of about one length, so that the last is not a lone word.
func (c *Canvas) evenLines(text string, width float64, style Style, most int) []string {
	lines := c.Wrap(text, width, style, most)
	if len(lines) < 2 || !strings.Contains(lines[0], " ") {
		return lines
	}
	for even := c.Width(text, style) / float64(len(lines)); even < width; even += 2 * style.Size {
		if narrower := c.Wrap(text, even, style, len(lines)+1); len(narrower) == len(lines) {
			return narrower
		}
	}
	return lines
}

// Wrap breaks text at spaces, or inside a word that is longer than a line. It makes at most
// so many lines, the last of which holds all that is left.
func (c *Canvas) Wrap(text string, width float64, style Style, most int) (lines []string) {
	for text != "" {
		end, _ := reach(c.face(style), text, width*c.Scale)
		if end == len(text) || end == 0 || len(lines) == most-1 {
			return append(lines, text)
		}
		end = breakBefore(text, end)
		lines, text = append(lines, strings.TrimRight(text[:end], " ")), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// breakBefore returns the last space up to end, if it can one that is not inside a sum.
func breakBefore(text string, end int) int {
	last := strings.LastIndexByte(text[:end+1], ' ')
	for space := last; space > end/2; space = strings.LastIndexByte(text[:space], ' ') {
		before, _ := utf8.DecodeLastRuneInString(text[:space])
		after, _ := utf8.DecodeRuneInString(text[space+1:])
		if !strings.ContainsAny(string([]rune{before, after}), "+−×=") {
			return space
		}
	}
	if last > 0 {
		return last
	}
	return end
}

func (c *Canvas) line(r Rect, text string, style Style) {
	face, room := c.face(style), r.W*c.Scale
	end, width := reach(face, text, room)
	elided := end < len(text)
	if elided {
		end, _ = reach(face, text, room-face.Advance('…')-1)
		text = strings.TrimRight(text[:end], " ") + ellipsis
		end, width = reach(face, text, room)
	}
	if end == 0 {
		return
	}
	caps := art.CapHeight * float64(face.Size)
	x, baseline := math.Round(r.X*c.Scale+(room-width)*float64(style.Align)), int(math.Round((r.Y+r.H/2)*c.Scale+caps/2))
	bounds := image.Rect(int(x), baseline-int(caps), int(x+width), baseline+face.Size/6)
	c.Lines = append(c.Lines, Line{text, bounds, c.clip, c.layer, elided})
	for _, char := range text[:end] {
		if char != ' ' {
			sprite, left := face.Glyph(char, x)
			from := sprite.Pixels.Rect
			to := from.Add(sprite.Offset).Add(image.Pt(left, baseline))
			c.add(Quad{Sprite: sprite, From: from, To: rectOf(to), Top: style.Color, Bottom: style.Color})
		}
		x += face.Advance(char)
	}
}
