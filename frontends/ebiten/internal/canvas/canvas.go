// Package canvas records a frame as a list of quads, each a sprite in a box of device pixels.
// A list needs no display, so tests can read it; and a frame whose list equals the last one's
// need not be drawn at all.
package canvas

import (
	"image"
	"math"

	"puyo64/frontends/ebiten/internal/art"
)

// Quad is a part of a sprite, stretched over a box and tinted.
type Quad struct {
	Sprite      *art.Sprite
	From        image.Rectangle
	To          Rect    // in device pixels
	Angle       float64 // clockwise about its middle, in radians
	Top, Bottom art.Color
	Smooth      bool // it does not lie pixel on pixel, and so needs filtering
	Clip        image.Rectangle
}

// Bounds returns the pixels that q may touch.
func (q *Quad) Bounds() image.Rectangle {
	r := q.To
	if q.Angle != 0 {
		r = r.Centered(r.W+r.H, r.W+r.H)
	}
	return image.Rect(int(r.X)-1, int(r.Y)-1, int(r.Right())+1, int(r.Bottom())+1).Intersect(q.Clip)
}

// Canvas takes drawing in layout units, each Scale device pixels long.
type Canvas struct {
	*art.Library
	Scale float64
	Quads []Quad
	Lines []Line // the text among the quads

	opacity  float64
	layer    Layer
	clip     image.Rectangle
	square   *art.Sprite
	clusters []string // reused for each line of text
}

// Begin starts a frame of a size in device pixels, and returns its box.
func (c *Canvas) Begin(library *art.Library, size image.Point, scale float64) Rect {
	*c = Canvas{
		Library: library, Scale: scale, Quads: c.Quads[:0], Lines: c.Lines[:0], clusters: c.clusters, opacity: 1,
		clip: image.Rectangle{Max: size}, square: library.Icon(art.Square, 3),
	}
	return Rect{W: float64(size.X) / scale, H: float64(size.Y) / scale}
}

// Pixels returns the whole number of device pixels nearest to a length.
func (c *Canvas) Pixels(length float64) int { return int(math.Round(length * c.Scale)) }

// Snap returns the greatest length up to the given one that is a whole number of pixels.
func (c *Canvas) Snap(length float64) float64 { return math.Floor(length*c.Scale+1e-6) / c.Scale }

func (c *Canvas) device(r Rect) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(c.Pixels(r.X), c.Pixels(r.Y)),
		Max: image.Pt(c.Pixels(r.Right()), c.Pixels(r.Bottom())),
	}
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

// Within runs draw with everything outside r cut off.
func (c *Canvas) Within(r Rect, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(c.device(r))
	draw()
	c.clip = outer
}

// Faded runs draw at a share of the present opacity.
func (c *Canvas) Faded(opacity float64, draw func()) {
	outer := c.opacity
	c.opacity *= min(max(opacity, 0), 1)
	draw()
	c.opacity = outer
}

func (c *Canvas) add(q Quad) {
	q.Top = q.Top.Fade(c.opacity)
	q.Bottom = q.Bottom.Fade(c.opacity)
	q.Clip = c.clip
	if q.Top.A+q.Bottom.A > 0 && !q.To.Empty() && !q.Bounds().Empty() {
		c.Quads = append(c.Quads, q)
	}
}

// Gradient fills r from one colour at the top to another at the bottom.
func (c *Canvas) Gradient(r Rect, top, bottom art.Color) {
	c.add(Quad{Sprite: c.square, From: image.Rect(1, 1, 2, 2), To: rectOf(c.device(r)), Top: top, Bottom: bottom})
}

// Fill fills r.
func (c *Canvas) Fill(r Rect, color art.Color) { c.Gradient(r, color, color) }

// Round fills a box with round corners.
func (c *Canvas) Round(r Rect, radius float64, color art.Color) { c.box(r, radius, 0, color) }

// Outline draws the edge of a box with round corners, inside it.
func (c *Canvas) Outline(r Rect, radius, width float64, color art.Color) {
	c.box(r, radius, max(c.Pixels(width), 1), color)
}

// box draws the nine parts of a rounded square, of which the four corners keep their size.
func (c *Canvas) box(r Rect, radius float64, line int, color art.Color) {
	to := c.device(r)
	corner := min(max(c.Pixels(radius), line), to.Dx()/2, to.Dy()/2)
	if corner < 1 {
		c.Fill(r, color)
		return
	}
	sprite := c.Corners(corner, line)
	cuts := [4]int{0, corner, corner + 1, 2*corner + 1}
	xs := [4]int{to.Min.X, to.Min.X + corner, to.Max.X - corner, to.Max.X}
	ys := [4]int{to.Min.Y, to.Min.Y + corner, to.Max.Y - corner, to.Max.Y}
	for y := range 3 {
		for x := range 3 {
			if line > 0 && x == 1 && y == 1 { // an outline has no middle
				continue
			}
			c.add(Quad{
				Sprite: sprite, From: image.Rect(cuts[x], cuts[y], cuts[x+1], cuts[y+1]),
				To: rectOf(image.Rect(xs[x], ys[y], xs[x+1], ys[y+1])), Top: color, Bottom: color,
			})
		}
	}
}

// Stamp draws a sprite at its own size, pixel on pixel, with its middle at x, y.
func (c *Canvas) Stamp(sprite *art.Sprite, x, y float64, tint art.Color) {
	from := sprite.Pixels.Rect
	corner := image.Pt(c.Pixels(x-float64(from.Dx())/2/c.Scale), c.Pixels(y-float64(from.Dy())/2/c.Scale))
	c.add(Quad{Sprite: sprite, From: from, To: rectOf(from.Add(corner)), Top: tint, Bottom: tint})
}

// Symbol draws an icon of a size in the middle of r.
func (c *Canvas) Symbol(icon art.Icon, r Rect, size float64, color art.Color) {
	x, y := r.Middle()
	c.Stamp(c.Icon(icon, c.Pixels(size)), x, y, color)
}

// Stretch draws a sprite over r, turned by an angle. It is for things in motion, whose size
// changes too often to have a sprite painted for each.
func (c *Canvas) Stretch(sprite *art.Sprite, r Rect, angle float64, tint art.Color) {
	to := r.Times(c.Scale)
	c.add(Quad{Sprite: sprite, From: sprite.Pixels.Rect, To: to, Angle: angle, Top: tint, Bottom: tint, Smooth: true})
}

// Segment draws a straight line of a width, with round ends.
func (c *Canvas) Segment(x0, y0, x1, y1, width float64, color art.Color) {
	bar := Around((x0+x1)/2, (y0+y1)/2, math.Hypot(x1-x0, y1-y0), width)
	side := max(c.Pixels(width), 1)
	middle := image.Rect(side/2, -1, side/2+1, side+1) // a slice of a disc has smooth edges, however it is turned
	c.add(Quad{
		Sprite: c.Icon(art.Disc, side), From: middle, To: bar.Inset(0, -1/c.Scale).Times(c.Scale),
		Angle: math.Atan2(y1-y0, x1-x0), Top: color, Bottom: color, Smooth: true,
	})
	c.Stretch(c.Icon(art.Disc, side), Around(x1, y1, width, width), 0, color)
}

// Scaled runs draw, and stretches what it drew away from the point x, y.
func (c *Canvas) Scaled(x, y, wide, tall float64, draw func()) {
	first := len(c.Quads)
	draw()
	if wide == 1 && tall == 1 {
		return
	}
	x, y = x*c.Scale, y*c.Scale
	for i := range c.Quads[first:] {
		q := &c.Quads[first+i]
		q.To = Rect{x + (q.To.X-x)*wide, y + (q.To.Y-y)*tall, q.To.W * wide, q.To.H * tall}
		q.Smooth = true
	}
}
