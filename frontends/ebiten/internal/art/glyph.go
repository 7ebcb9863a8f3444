package art

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
)

// rasterize paints an outline, moved right by shift. It thickens the strokes by sweeping the
// outline round a circle of the given radius, which keeps their ends round.
func rasterize(outline sfnt.Segments, shift, radius float64) *Sprite {
	ink := outline.Bounds()
	bounds := image.Rect(ink.Min.X.Floor(), ink.Min.Y.Floor(), ink.Max.X.Ceil()+2, ink.Max.Y.Ceil()).Inset(-1 - int(radius*2))
	size := image.Rectangle{Max: bounds.Size()}
	pixels, mask, steps := image.NewRGBA(size), image.NewAlpha(size), 1
	if radius > 0 {
		steps = 12
	}
	var pen vector.Rasterizer
	for step := range steps {
		sin, cos := math.Sincos(2 * math.Pi * float64(step) / float64(steps))
		pen.Reset(size.Dx(), size.Dy())
		pen.DrawOp = draw.Src
		trace(&pen, outline, float32(shift+cos*radius)-float32(bounds.Min.X), float32(sin*radius)-float32(bounds.Min.Y))
		pen.Draw(mask, size, image.Opaque, image.Point{})
		for i := range pixels.Pix {
			pixels.Pix[i] = max(pixels.Pix[i], mask.Pix[i/4])
		}
	}
	return &Sprite{pixels, bounds.Min}
}

func trace(pen *vector.Rasterizer, outline sfnt.Segments, dx, dy float32) {
	for _, segment := range outline {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = float32(point.X)/64+dx, float32(point.Y)/64+dy
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}
