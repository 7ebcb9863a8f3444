package chase

import "puyo64/view"

// direction is a [view.Direction] that can be walked in.
type direction view.Direction

const (
	nowhere = direction(view.Nowhere)
	up      = direction(view.Up)
	left    = direction(view.Left)
	down    = direction(view.Down)
	right   = direction(view.Right)
)

// directions are in the order that breaks ties.
var directions = [...]direction{up, left, down, right}

func (d direction) opposite() direction {
	return [...]direction{up: down, left: right, down: up, right: left}[d]
}

// ahead returns the tile so many steps on, which may be off the maze.
func (d direction) ahead(from tile, steps int) tile {
	unit := [...]tile{up: {Row: -1}, left: {Column: -1}, down: {Row: +1}, right: {Column: +1}}[d]
	return tile{Column: from.Column + unit.Column*steps, Row: from.Row + unit.Row*steps}
}

// step returns the next tile, wrapping round at the sides.
func (d direction) step(from tile) tile {
	to := d.ahead(from, 1)
	to.Column = (to.Column + columns) % columns
	return to
}

func squaredDistance(a, b tile) int {
	x, y := a.Column-b.Column, a.Row-b.Row
	return x*x + y*y
}
