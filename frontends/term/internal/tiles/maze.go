package tiles

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// maze tells which cells hold a barrier or a gate.
type maze struct {
	size   image.Point
	closed []bool
}

func joins(t view.Tile) bool {
	return (t.Shape == view.Barrier || t.Shape == view.Gate) && t.At.X >= 0 && t.At.Y >= 0
}

func cellOf(t view.Tile) image.Point { return image.Pt(t.At.X, t.At.Y).Div(view.Unit) }

func mazeOf(tiles []view.Tile) (m maze) {
	for _, t := range tiles {
		if joins(t) {
			m.size = image.Pt(max(m.size.X, cellOf(t).X+1), max(m.size.Y, cellOf(t).Y+1))
		}
	}
	m.closed = make([]bool, m.size.X*m.size.Y)
	for _, t := range tiles {
		if joins(t) {
			m.closed[cellOf(t).Y*m.size.X+cellOf(t).X] = true
		}
	}
	return m
}

func (m maze) has(cell image.Point) bool {
	return cell.In(image.Rectangle{Max: m.size}) && m.closed[cell.Y*m.size.X+cell.X]
}

// linked reports whether a line runs from a cell to its neighbour. None runs through the
// inside of a thick wall, which is so drawn as its outline.
func (m maze) linked(cell, step image.Point) bool {
	next, aside := cell.Add(step), image.Pt(step.Y, step.X)
	inside := m.has(cell.Add(aside)) && m.has(next.Add(aside)) && m.has(cell.Sub(aside)) && m.has(next.Sub(aside))
	return m.has(next) && !inside
}

// joints are indexed by their links: 1 up, 2 left, 4 down and 8 right.
var joints = []rune("•┃━┛┃┃┓┫━┗━┻┏┣┳╋")

func (s Sheet) barrier(t view.Tile, m maze) {
	cell, links, neighbours := cellOf(t), 0, 0
	for i, step := range [...]image.Point{{0, -1}, {-1, 0}, {0, 1}, {1, 0}} {
		if m.linked(cell, step) {
			links |= 1 << i
		}
		if m.has(cell.Add(step)) {
			neighbours++
		}
	}
	at, ink := s.Place(t.At).Min, canvas.Plain(s.Ink(hueOf(t)).Toward(s.Page, 30))
	if t.Style&view.Lit != 0 {
		ink = canvas.Bold(s.Strong)
	}
	if links != 0 || neighbours == 0 {
		s.Put(at.X, at.Y, joints[links], ink)
	}
	if links&8 != 0 {
		s.Put(at.X+1, at.Y, '━', ink)
	}
}
