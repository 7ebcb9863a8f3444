package tetromino

import (
	"puyo64/components"
	"puyo64/view"
)

// shape is one of the seven pieces.
type shape uint8

const (
	none shape = iota
	shapeI
	shapeO
	shapeT
	shapeS
	shapeZ
	shapeJ
	shapeL
)

// state is how many quarter turns clockwise a piece is from the way it entered.
type state uint8

const (
	state0 state = iota
	stateR
	state2
	stateL
	states
)

type cell = components.PositionData

// shapes has each piece in state 0, as columns and rows of the square box that it turns in.
var shapes = [...]struct {
	box   int
	hue   view.Hue
	cells [4][2]int
}{
	shapeI: {4, view.Cyan, [4][2]int{{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
	shapeO: {2, view.Yellow, [4][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
	shapeT: {3, view.Purple, [4][2]int{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
	shapeS: {3, view.Green, [4][2]int{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
	shapeZ: {3, view.Red, [4][2]int{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
	shapeJ: {3, view.Blue, [4][2]int{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
	shapeL: {3, view.Orange, [4][2]int{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
}

// cells returns where the four blocks are. Each keeps its index as the piece turns.
func (p poseData) cells() (cells [4]cell) {
	box, turns := shapes[p.shape].box, p.state
	if p.shape == shapeO { // so that its blocks do not even trade places
		turns = state0
	}
	for i, c := range shapes[p.shape].cells {
		column, row := c[0], c[1]
		for range turns {
			column, row = box-1-row, column
		}
		cells[i] = cell{Column: p.column + column, Row: p.row + row}
	}
	return cells
}

func (p poseData) moved(columns, rows int) poseData {
	p.column += columns
	p.row += rows
	return p
}

// bottom returns the row of the lowest block.
func (p poseData) bottom() int {
	c := p.cells()
	return max(c[0].Row, c[1].Row, c[2].Row, c[3].Row)
}

// middle returns the corner of a cell-sized tile that is centred on the blocks.
func (p poseData) middle() (at view.Point) {
	for _, c := range p.cells() {
		at.X += onScreen(c).X / 4
		at.Y += onScreen(c).Y / 4
	}
	return at
}
