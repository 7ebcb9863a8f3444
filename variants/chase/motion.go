package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/view"
)

// The units are chosen so that a mover goes a whole number of them in each tick, at any whole percentage of
// full speed, which is 9.5 tiles a second.
const (
	tileLength    = 12000
	percentLength = 19
)

func tileOf(e *donburi.Entry) tile { return *components.Position.Get(e) }

// advance moves a mover along its heading, by less than half a tile.
func advance(mover *donburi.Entry, length int) {
	m := motion.Get(mover)
	m.along += length
	if m.along > tileLength/2 {
		m.along -= tileLength
		components.Position.SetValue(mover, m.heading.step(tileOf(mover)))
	}
}

func (m *motionData) reverse() {
	m.heading = m.heading.opposite()
	m.along = -m.along
}

// placeOf returns where a mover is to be drawn.
func placeOf(mover *donburi.Entry) view.Point {
	m := motion.Get(mover)
	at := view.At(tileOf(mover))
	off := m.heading.ahead(tile{}, m.along*view.Unit/tileLength)
	return view.Point{X: at.X + off.Column, Y: at.Y + off.Row}
}
