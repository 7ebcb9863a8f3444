package art

import "image"

// painter lays smooth-edged figures over one another on a square picture.
type painter struct {
	*Theme
	pixels *image.RGBA
	size   float64
}

func newPainter(theme *Theme, size int) painter {
	return painter{theme, image.NewRGBA(image.Rect(0, 0, size, size)), float64(size)}
}

// line returns a width that is never thinner than a pixel.
func (p painter) line(width float64) float64 { return max(width, 1/p.size) }

func (p painter) fill(f figure, c Color) { p.soften(f, 0, c, c) }

// shade fills f with c, lit from above.
func (p painter) shade(f figure, c Color) {
	if p.Stark {
		p.fill(f, c)
		return
	}
	p.soften(f, 0, c.lighter(0.26), c.darker(0.05))
}

// solid draws f as a thing with thickness, whose side shows below it.
func (p painter) solid(f figure, depth float64, c Color) {
	p.fill(f.moved(0, depth), c.darker(0.38))
	p.shade(f, c)
}

// outlined draws f so that it stands out from any ground.
func (p painter) outlined(f figure, c Color) {
	p.fill(f.grown(p.line(0.028)), c.darker(0.75))
	p.shade(f, c)
}

func (p painter) gloss(f figure, strength float64) {
	if !p.Stark {
		p.fill(f, White.Fade(strength))
	}
}

// soften fills f with a gradient from top to bottom, and blurs its outline over a width.
func (p painter) soften(f figure, blur float64, top, bottom Color) {
	blur = p.line(blur)
	side := p.pixels.Rect.Dx()
	for row := range side {
		y := (float64(row) + 0.5) / p.size
		c := top.Mix(bottom, y)
		for column := 0; column < side; column++ {
			distance := f((float64(column)+0.5)/p.size, y)
			cover := lesser(0.5-distance/blur, 1)
			if cover > 0 {
				p.blend(column, row, c, float32(cover))
			} else { // nothing lies nearer than the distance
				column += max(int(lesser(distance-blur, 1)*p.size)-1, 0)
			}
		}
	}
}

func (p painter) blend(column, row int, c Color, cover float32) {
	pixel := p.pixels.Pix[p.pixels.PixOffset(column, row):]
	keep := 1 - c.A*cover
	for i, channel := range [4]float32{c.R, c.G, c.B, c.A} {
		pixel[i] = uint8(lesser(channel*cover*255+float32(pixel[i])*keep+0.5, 255))
	}
}
