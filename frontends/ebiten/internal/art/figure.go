package art

import "math"

// A figure gives the distance from a point to its outline, negative inside. Figures lie in a
// unit square with y growing downward, so one description serves every size.
type figure func(x, y float64) float64

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// lesser and greater are min and max for the work on each pixel. In WebAssembly those are calls, because they heed NaN.
func lesser[T float32 | float64](a, b T) T {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 { return -lesser(-a, -b) }

func disc(cx, cy, radius float64) figure {
	return func(x, y float64) float64 { return length(x-cx, y-cy) - radius }
}

func oval(cx, cy, rx, ry float64) figure {
	return func(x, y float64) float64 { return (length((x-cx)/rx, (y-cy)/ry) - 1) * lesser(rx, ry) }
}

func box(left, top, right, bottom, radius float64) figure {
	cx, cy, w, h := (left+right)/2, (top+bottom)/2, (right-left)/2-radius, (bottom-top)/2-radius
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x-cx)-w, math.Abs(y-cy)-h
		return length(greater(dx, 0), greater(dy, 0)) + lesser(greater(dx, dy), 0) - radius
	}
}

// stroke is a line with round ends through the points x0, y0, x1, y1 and so on.
func stroke(width float64, points ...float64) figure {
	return func(x, y float64) float64 {
		nearest := math.MaxFloat64 // squared
		for i := 0; i+3 < len(points); i += 2 {
			px, py, dx, dy := x-points[i], y-points[i+1], points[i+2]-points[i], points[i+3]-points[i+1]
			along, whole := px*dx+py*dy, dx*dx+dy*dy
			switch {
			case along >= whole: // as it also is where two points are one
				px, py = px-dx, py-dy
			case along > 0:
				px, py = px-dx*along/whole, py-dy*along/whole
			}
			nearest = lesser(nearest, px*px+py*py)
		}
		return math.Sqrt(nearest) - width/2
	}
}

func polygon(points ...float64) figure {
	points = append(points, points[0], points[1])
	outline := stroke(0, points...)
	return func(x, y float64) float64 {
		distance := outline(x, y)
		for i := 0; i+3 < len(points); i += 2 {
			x0, y0, x1, y1 := points[i], points[i+1], points[i+2], points[i+3]
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)/(y1-y0)*(x1-x0) {
				distance = -distance
			}
		}
		return distance
	}
}

// star is centred in the square, with a tip straight up.
func star(tips int, outer, inner float64) figure {
	var points []float64
	for i := range 2 * tips {
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(tips))
		radius := [2]float64{outer, inner}[i%2]
		points = append(points, 0.5+sin*radius, 0.5-cos*radius)
	}
	return polygon(points...)
}

func union(figures ...figure) figure {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, f := range figures {
			nearest = lesser(nearest, f(x, y))
		}
		return nearest
	}
}

func (f figure) within(other figure) figure {
	return func(x, y float64) float64 { return greater(f(x, y), other(x, y)) }
}

func (f figure) without(other figure) figure {
	return func(x, y float64) float64 { return greater(f(x, y), -other(x, y)) }
}

func (f figure) grown(by float64) figure {
	return func(x, y float64) float64 { return f(x, y) - by }
}

// rim is the band just inside f's outline.
func (f figure) rim(width float64) figure {
	return func(x, y float64) float64 { return math.Abs(f(x, y)+width/2) - width/2 }
}

func (f figure) moved(dx, dy float64) figure {
	return func(x, y float64) float64 { return f(x-dx, y-dy) }
}

// turned rotates f clockwise about the middle of the square.
func (f figure) turned(degrees float64) figure {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(x, y float64) float64 {
		x, y = x-0.5, y-0.5
		return f(0.5+x*cos+y*sin, 0.5-x*sin+y*cos)
	}
}

// paired is f and its mirror image across the middle.
func (f figure) paired() figure {
	return func(x, y float64) float64 { return lesser(f(x, y), f(1-x, y)) }
}
