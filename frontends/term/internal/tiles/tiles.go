// Package tiles draws the shapes of package view on a canvas: large in a well, and two
// characters wide on any other board.
package tiles

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

// Pitch is the size of a board's cell, in characters. A large tile leaves its last column free.
type Pitch struct{ X, Y int }

// Small is the pitch of grids and maps.
var Small = Pitch{2, 1}

// Large are the pitches of wells, from the largest down.
var Large = []Pitch{{18, 8}, {12, 6}, {10, 5}, {10, 4}, {6, 3}, {6, 2}, {5, 2}, {4, 2}, {5, 1}, {4, 1}}

// Span returns the size of so many cells, without the free column of the last.
func (p Pitch) Span(columns, rows int) image.Point {
	size := image.Pt(columns*p.X, rows*p.Y)
	if p != Small {
		size.X--
	}
	return size
}

// Sheet is a board's place on a canvas.
type Sheet struct {
	*canvas.Canvas
	*theme.Theme
	Pitch  Pitch
	Origin image.Point // the corner of cell 0, 0
}

// Place returns the characters that a tile at a point takes up.
func (s Sheet) Place(at view.Point) image.Rectangle {
	corner := s.Origin.Add(image.Pt(nearest(at.X*s.Pitch.X), nearest(at.Y*s.Pitch.Y)))
	return image.Rectangle{Min: corner, Max: corner.Add(s.Pitch.Span(1, 1))}
}

// PointAt returns the place on the board at the middle of a character.
func (s Sheet) PointAt(character image.Point) view.Point {
	halves := character.Sub(s.Origin).Mul(2).Add(image.Pt(1, 1))
	return view.Point{X: halves.X * view.Unit / (2 * s.Pitch.X), Y: halves.Y * view.Unit / (2 * s.Pitch.Y)}
}

// nearest divides by view.Unit and rounds, in the same way on both sides of zero.
func nearest(units int) int {
	units += view.Unit / 2
	if units < 0 {
		units -= view.Unit - 1
	}
	return units / view.Unit
}

// Draw draws tiles, later ones over earlier ones.
func (s Sheet) Draw(tiles ...view.Tile) {
	maze := mazeOf(tiles)
	for _, t := range tiles {
		if !s.Place(t.At).Overlaps(s.Clip) {
			continue
		}
		switch {
		case t.Sprite != nil:
			s.sprite(t)
		case s.Pitch != Small:
			s.large(t)
		case t.Shape == view.Barrier:
			s.barrier(t, maze)
		default:
			s.small(t)
		}
	}
}

// WantsLarge reports whether a picture has any of the shapes that belong in a well.
func WantsLarge(p view.Picture) bool {
	return slices.ContainsFunc(p.Tiles, func(t view.Tile) bool {
		return t.Shape == view.Number || t.Shape == view.Dead || isRound(t) || t.Sprite != nil
	})
}

// face returns the colour of a tile's body.
func (s Sheet) face(t view.Tile) canvas.Color {
	color := s.Face(hueOf(t))
	switch {
	case t.Style&view.Lit != 0:
		return s.Flash.Toward(color, 30)
	case t.Style&view.Frozen != 0:
		return s.Face(view.Plain).Toward(s.Face(view.Cyan), 35)
	case t.Style&view.Faint != 0:
		return s.Line.Toward(color, 35)
	}
	return color
}

func hueOf(t view.Tile) view.Hue {
	switch {
	case t.Style&view.Scared != 0:
		return view.Blue
	case t.Hue != view.Plain:
		return t.Hue
	}
	return glyphOf(t).hue
}
