package art

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"unicode"
)

// Measures of the alphabet, in the units of its paths.
const (
	capLine, smallLine = 58, 41
	figureWidth        = 37 // of every digit, so that a running score does not jitter

	bearing   = 6.6 // the room beside a stem
	deepest   = 11  // how far into a letter's side still counts as room
	wordSpace = 27
)

// pen sets the alphabet in one font. Its lengths are in pixels.
type pen struct {
	width, scale float64
	capHeight    float64
	smallHeight  float64
}

// newPen rounds the heights of letters to whole pixels, which keeps small print crisp.
func newPen(f Font) pen {
	size := float64(f.Size)
	p := pen{width: 0.112 * size}
	if f.Heavy {
		p.width = 0.155 * size
	}
	p.scale = (CapHeight*size - p.width) / capLine
	p.capHeight = math.Round(CapHeight * size)
	p.smallHeight = math.Round(smallLine*p.scale + p.width)
	return p
}

// sides returns where a letter's room begins and ends, on the x axis of its paths. The more
// air it has between its own strokes and its edge, the less it is given beyond that.
func sides(char rune) (left, right float64) {
	if unicode.IsDigit(char) {
		return -bearing * 0.75, figureWidth + bearing*0.75
	}
	var xs []float64
	for _, p := range alphabet[char] {
		for i := 0; i < len(p); i += 2 {
			xs = append(xs, p[i])
		}
	}
	left, right = slices.Min(xs), slices.Max(xs)
	if !unicode.IsLetter(char) {
		return left - bearing*0.8, right + bearing*0.8
	}
	top := float64(smallLine)
	if unicode.IsUpper(char) {
		top = capLine
	}
	var leftAir, rightAir float64
	for y := 0.5; y < top; y++ {
		from, to := crossing(alphabet[char], y)
		leftAir += min(from-left, deepest)
		rightAir += min(right-to, deepest)
	}
	return left - bearing + 0.62*leftAir/top, right + bearing - 0.62*rightAir/top
}

// crossing returns the outermost places at which paths cross a level line.
func crossing(paths []path, y float64) (from, to float64) {
	from, to = math.Inf(1), math.Inf(-1)
	for _, p := range paths {
		for i := 0; i+3 < len(p); i += 2 {
			if (p[i+1] > y) != (p[i+3] > y) {
				x := p[i] + (y-p[i+1])/(p[i+3]-p[i+1])*(p[i+2]-p[i])
				from, to = min(from, x), max(to, x)
			}
		}
	}
	return from, to
}

func (p pen) advance(char rune) float64 {
	if char == ' ' {
		return wordSpace * p.scale
	}
	left, right := sides(char)
	return (right-left)*p.scale + p.width
}

// paint returns the sprite of a letter, moved right by a part of a pixel.
func (p pen) paint(char rune, shift float64) *Sprite {
	side := int(2*p.capHeight) + 2
	rise := (p.capHeight - p.width) / capLine
	if unicode.IsLower(char) {
		rise = (p.smallHeight - p.width) / smallLine
	}
	left, _ := sides(char)
	origin := image.Pt(1+side/16, side*2/3)
	sheet := newPainter(nil, side)
	var strokes []figure
	for _, course := range alphabet[char] {
		points := slices.Clone(course)
		for i := 0; i < len(points); i += 2 {
			points[i] = (float64(origin.X) + shift + p.width/2 + (course[i]-left)*p.scale) / sheet.size
			points[i+1] = (float64(origin.Y) - p.width/2 - course[i+1]*rise) / sheet.size
		}
		strokes = append(strokes, stroke(p.width/sheet.size, points...))
	}
	sheet.fill(union(strokes...), White)
	return trimmed(sheet.pixels, origin)
}

// trimmed returns the inked part of a picture, with a clear pixel all round for filtering.
func trimmed(picture *image.RGBA, origin image.Point) *Sprite {
	var inked image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A > 0 {
				inked = inked.Union(image.Rect(x-1, y-1, x+2, y+2))
			}
		}
	}
	pixels := image.NewRGBA(image.Rectangle{Max: inked.Size()})
	draw.Draw(pixels, pixels.Rect, picture, inked.Min, draw.Src)
	return &Sprite{Pixels: pixels, Offset: inked.Min.Sub(origin)}
}
