// Package art paints every sprite of the window: tiles, icons and letters. Each is painted
// once, at exactly the size in device pixels at which it is shown, so it is sharp on any
// screen and costs a frame no more than a copy. It needs no display.
package art

import (
	"image"

	"puyo64/view"
)

// Sprite is a finished picture. Those that are not tiles are white, to be tinted.
type Sprite struct {
	Pixels  *image.RGBA
	Offset  image.Point // of a glyph's corner from the pen
	Colored bool        // a glyph that keeps its own colours in any text
}

// Library keeps the sprites of one theme.
type Library struct {
	Theme *Theme
	// LacksFont is set once a character has been asked for that none of the system's fonts has.
	LacksFont bool

	tiles   map[Tile]*Sprite
	icons   map[sizedIcon]*Sprite
	corners map[corners]*Sprite
	faces   map[Font]*Face
	count   int
}

// NewLibrary returns a library that paints each sprite when it is first asked for.
func NewLibrary(theme *Theme) *Library {
	return &Library{
		Theme:   theme,
		tiles:   map[Tile]*Sprite{},
		icons:   map[sizedIcon]*Sprite{},
		corners: map[corners]*Sprite{},
		faces:   map[Font]*Face{},
	}
}

// Len returns how many sprites have been painted.
func (l *Library) Len() int { return l.count }

// Tile is all that sets one tile's sprite apart from another's.
type Tile struct {
	Size    int
	Shape   view.Shape
	Hue     view.Hue
	Style   view.Style
	Facing  view.Direction
	Joins   Sides        // the neighbours of the same shape
	Odd     bool         // the other of two steps of a walk, or of two squares of a floor
	Dots    *view.Sprite // a variant's own picture, in place of the shape's
	Face    view.Face    // a character, in place of the shape
	Outline bool         // only its edge, to show where it would be
}

// Sides is a set of the eight cells round a tile.
type Sides uint8

// The sides, clockwise.
const (
	North Sides = 1 << iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

func (s Sides) has(all Sides) bool { return s&all == all }

// Tile returns a tile's sprite, without its label.
func (l *Library) Tile(t Tile) *Sprite {
	return cached(l, l.tiles, t, func() *Sprite {
		p := newPainter(l.Theme, max(t.Size, 1))
		p.tile(t)
		return &Sprite{Pixels: p.pixels}
	})
}

func cached[K comparable](l *Library, sprites map[K]*Sprite, key K, paint func() *Sprite) *Sprite {
	sprite, ok := sprites[key]
	if !ok {
		sprite = paint()
		sprites[key] = sprite
		l.count++
	}
	return sprite
}

var painters = map[view.Shape]func(painter, Tile, Color){
	view.Number: painter.number, view.Operator: painter.operator, view.Dead: painter.stone,
	view.Bomb: painter.bomb, view.Block: painter.block,
	view.Floor: painter.floor, view.Wall: painter.wall, view.Goal: painter.goal,
	view.Crate: painter.crate, view.Walker: painter.walker,
	view.Barrier: painter.barrier, view.Gate: painter.gate, view.Dot: painter.bean, view.Gem: painter.goldBean,
	view.Prize: painter.carrot, view.Runner: painter.rabbit, view.Monster: painter.burr,
}

func (p painter) tile(t Tile) {
	color := p.Tint(t.Shape, t.Hue)
	paint, ok := painters[t.Shape]
	switch {
	case t.Face.Known():
		p.face(t.Face)
	case t.Dots != nil:
		p.dots(t.Dots, color)
	case ok && !t.Outline:
		paint(p, t, color)
	default:
		p.outline(t, color)
	}
}
