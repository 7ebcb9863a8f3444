package canvas

import (
	"image"
	"math"
	"strings"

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
	for i, cluster := range art.Clusters(text) {
		advance := face.Advance(cluster)
		if width+advance > room+0.01 {
			return i, width
		}
		width += advance
	}
	return len(text), width
}

// smaller returns the style a step smaller, or false if it is as small as text of the wanted size may get.
func (s Style) smaller(wanted float64) (Style, bool) {
	s.Size -= max(wanted/16, 0.5)
	return s, s.Size >= max(wanted*leastShare, smallest)
}

// shrunk returns the largest style that fits, or else the smallest that is allowed.
func shrunk(style Style, fits func(Style) bool) Style {
	wanted := style.Size
	for !fits(style) {
		next, ok := style.smaller(wanted)
		if !ok {
			break
		}
		style = next
	}
	return style
}

// Label sets text on one line, halfway down r. If it is too long it shrinks, and then loses its end.
func (c *Canvas) Label(r Rect, text string, style Style) {
	style = shrunk(style, func(s Style) bool { return c.Fits(r.W, text, s) })
	c.line(r, text, style)
}

// Fits reports whether text is no longer than width.
func (c *Canvas) Fits(width float64, text string, style Style) bool {
	return len(c.Head(text, width, style)) == len(text)
}

// Head returns as much of the start of a text as fits in a width.
func (c *Canvas) Head(text string, width float64, style Style) string {
	bytes, _ := reach(c.face(style), text, width*c.Scale)
	return text[:bytes]
}

// Paragraph sets text in lines, halfway down r. If they are too many it shrinks, and then loses its end.
func (c *Canvas) Paragraph(r Rect, text string, style Style) {
	room := func(s Style) int { return max(int(r.H/(s.Size*Leading)+0.01), 1) }
	style = shrunk(style, func(s Style) bool { return len(c.Wrap(text, r.W, s, room(s)+1)) <= room(s) })
	lines := c.Wrap(text, r.W, style, room(style))
	if style.Align == Center {
		lines = c.evenLines(text, r.W, style, lines)
	}
	r = r.Centered(r.W, float64(len(lines))*style.Size*Leading)
	for _, line := range lines {
		c.line(r.CutTop(style.Size*Leading), line, style)
	}
}

// Height returns what a paragraph of at most so many lines needs.
func (c *Canvas) Height(text string, width float64, style Style, most int) float64 {
	return float64(len(c.Wrap(text, width, style, most))) * style.Size * Leading
}

func (c *Canvas) line(r Rect, text string, style Style) {
	face := c.face(style)
	room := r.W * c.Scale
	end, width := reach(face, text, room)
	elided := end < len(text)
	if elided {
		end, _ = reach(face, text, room-face.Advance(ellipsis)-1)
		text = strings.TrimRight(text[:end], " ") + ellipsis
		end, width = reach(face, text, room)
	}
	if end == 0 {
		return
	}
	caps := art.CapHeight * float64(face.Size)
	x := math.Round(r.X*c.Scale + (room-width)*float64(style.Align))
	baseline := int(math.Round((r.Y+r.H/2)*c.Scale + caps/2))
	bounds := image.Rect(int(x), baseline-int(caps), int(x+width), baseline+face.Size/6)
	c.Lines = append(c.Lines, Line{Text: text, Bounds: bounds, Clip: c.clip, Layer: c.layer, Elided: elided})
	c.clusters = art.AppendFromLeft(c.clusters[:0], text[:end])
	for _, cluster := range c.clusters {
		if cluster != " " {
			sprite, left := face.Glyph(cluster, x)
			c.glyph(sprite, image.Pt(left, baseline), style.Color)
		}
		x += face.Advance(cluster)
	}
}

func (c *Canvas) glyph(sprite *art.Sprite, pen image.Point, color art.Color) {
	if sprite.Colored {
		color = art.White
	}
	from := sprite.Pixels.Rect
	c.add(Quad{Sprite: sprite, From: from, To: rectOf(from.Add(sprite.Offset).Add(pen)), Top: color, Bottom: color})
}
