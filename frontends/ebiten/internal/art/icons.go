package art

import (
	"image"

	"puyo64/view"
)

// Icon is a white figure.
type Icon uint8

// The icons.
const (
	Square Icon = iota
	HollowSquare
	Disc
	Glow
	Halo // a thin ring
	Star
	HollowStar
	Spark
	Plus
	Minus
	Cross
	Divide
	Equals
	Check
	Stone // a dead block
	Pause
	ArrowRight
	ArrowDown
	ArrowLeft
	ArrowUp
	ChevronRight
	ChevronDown
	ChevronLeft
	Hand // whose finger points at [HandTipX], [HandTipY]
)

// How far the tip of the hand's finger is left of its middle and above it, as a share of its size.
const (
	HandTipX = 0.12
	HandTipY = 0.42
)

var (
	arrow   = union(stroke(0.14, 0.12, 0.5, 0.86, 0.5), stroke(0.14, 0.56, 0.2, 0.87, 0.5, 0.56, 0.8))
	chevron = stroke(0.17, 0.36, 0.18, 0.68, 0.5, 0.36, 0.82)
	minus   = stroke(0.22, 0.12, 0.5, 0.88, 0.5)
	plus    = union(minus, minus.turned(90))
	bigStar = star(5, 0.44, 0.22).grown(0.05).moved(0, 0.035)

	icons = [...]figure{
		Square:       wholeCell,
		HollowSquare: box(0.12, 0.1, 0.88, 0.9, 0.1).rim(0.1),
		Disc:         disc(0.5, 0.5, 0.5),
		Halo:         disc(0.5, 0.5, 0.49).rim(0.05),
		Star:         bigStar,
		HollowStar:   bigStar.rim(0.08),
		Spark:        star(4, 0.48, 0.13).grown(0.01),
		Plus:         plus,
		Minus:        minus,
		Cross:        plus.turned(45),
		Divide:       union(stroke(0.18, 0.1, 0.5, 0.9, 0.5), disc(0.5, 0.15, 0.135), disc(0.5, 0.85, 0.135)),
		Equals:       stroke(0.17, 0.33, 0.18, 0.33, 0.82).paired().turned(90),
		Check:        stroke(0.16, 0.14, 0.54, 0.4, 0.8, 0.86, 0.22),
		Stone:        stoneFace.without(stoneCrack.grown(0.05)).moved(0, 0.03),
		Pause:        stroke(0.22, 0.3, 0.2, 0.3, 0.8).paired(),
		ArrowRight:   arrow,
		ArrowDown:    arrow.turned(90),
		ArrowLeft:    arrow.turned(180),
		ArrowUp:      arrow.turned(270),
		ChevronRight: chevron,
		ChevronDown:  chevron.turned(90),
		ChevronLeft:  chevron.turned(180),
		Hand: union(
			stroke(0.15, 0.38, 0.12, 0.38, 0.6), stroke(0.14, 0.53, 0.42, 0.53, 0.6), stroke(0.14, 0.67, 0.46, 0.67, 0.6),
			stroke(0.13, 0.8, 0.52, 0.8, 0.66), stroke(0.15, 0.17, 0.56, 0.38, 0.8), box(0.305, 0.54, 0.865, 0.95, 0.18),
		),
	}
)

type sizedIcon struct {
	icon Icon
	size int
}

type corners struct{ radius, line int }

// Icon returns an icon that is size pixels across.
func (l *Library) Icon(icon Icon, size int) *Sprite {
	return cached(l, l.icons, sizedIcon{icon, size}, func() *Sprite {
		p := newPainter(l.Theme, max(size, 1))
		if icon == Glow {
			p.soften(disc(0.5, 0.5, 0.25), 0.5, White, White)
		} else {
			p.fill(icons[icon], White)
		}
		return &Sprite{Pixels: p.pixels}
	})
}

// Corners returns a rounded square whose middle row and column can be stretched to make a box
// of any size. It is filled if line is 0, and otherwise an outline so many pixels wide.
func (l *Library) Corners(radius, line int) *Sprite {
	return cached(l, l.corners, corners{radius, line}, func() *Sprite {
		p := newPainter(l.Theme, 2*radius+1)
		shape := box(0, 0, 1, 1, float64(radius)/p.size)
		if line > 0 {
			shape = shape.without(shape.grown(-float64(line) / p.size))
		}
		p.fill(shape, White)
		return &Sprite{Pixels: p.pixels}
	})
}

// Emblem returns the program's icon: a gold tile that bears 64, or for another's game a star on its colour.
func Emblem(size int, brand view.Brand) *image.RGBA {
	p := newPainter(Dark, size)
	p.number(Tile{}, Dark.Branded(brand.Hue).Accent)
	if brand.Title != "" {
		p.fill(star(5, 0.28, 0.14).grown(0.03).moved(0, -0.02), Ink)
		return p.pixels
	}
	six := union(disc(0.305, 0.545, 0.165).rim(0.1), stroke(0.1, 0.205, 0.49, 0.335, 0.27))
	four := union(stroke(0.1, 0.73, 0.27, 0.56, 0.55, 0.82, 0.55), stroke(0.1, 0.745, 0.27, 0.745, 0.66))
	p.fill(union(six, four), Ink)
	return p.pixels
}
