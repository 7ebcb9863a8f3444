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
	next := cell.Add(step)
	aside := image.Pt(step.Y, step.X)
	closedOnOneSide := m.has(cell.Add(aside)) && m.has(next.Add(aside))
	closedOnTheOther := m.has(cell.Sub(aside)) && m.has(next.Sub(aside))
	isInside := closedOnOneSide && closedOnTheOther
	return m.has(next) && !isInside
}

// The directions in which a line can leave a cell.
const (
	linkUp = 1 << iota
	linkLeft
	linkDown
	linkRight
)

var neighbours = [...]struct {
	step image.Point
	link int
}{{image.Pt(0, -1), linkUp}, {image.Pt(-1, 0), linkLeft}, {image.Pt(0, 1), linkDown}, {image.Pt(1, 0), linkRight}}

// joints are indexed by the sum of their links.
var joints = []rune("•┃━┛┃┃┓┫━┗━┻┏┣┳╋")

func (s Sheet) barrier(t view.Tile, m maze) {
	cell := cellOf(t)
	links := 0
	alone := true
	for _, neighbour := range neighbours {
		if m.linked(cell, neighbour.step) {
			links |= neighbour.link
		}
		alone = alone && !m.has(cell.Add(neighbour.step))
	}
	ink := canvas.Plain(s.Ink(hueOf(t)).Toward(s.Page, 30))
	if t.Style&view.Lit != 0 {
		ink = canvas.Bold(s.Strong)
	}
	at := s.Place(t.At).Min
	if links != 0 || alone {
		s.Put(at.X, at.Y, joints[links], ink)
	}
	if links&linkRight != 0 {
		s.Put(at.X+1, at.Y, '━', ink)
	}
}
