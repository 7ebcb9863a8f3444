package tetromino

import (
	"puyo64/components"
	"puyo64/engine"
)

// The largest field fits an 80x24 terminal with its panels.
const (
	minColumns, maxColumns = 4, 16
	minRows, maxRows       = 8, 20
	hiddenRows             = 20
)

// stack is a snapshot of the locked blocks, a bit each, to try poses against.
type stack struct {
	fieldData
	filled [hiddenRows + maxRows]uint16
}

func stackOf(w *engine.World) stack {
	s := stack{fieldData: *engine.The(w, field)}
	for block := range w.Query(components.Position, origin).Without(member).All() {
		s.fill(components.Position.GetValue(block))
	}
	return s
}

func (s *stack) fill(c cell) { s.filled[hiddenRows+c.Row] |= 1 << c.Column }

func (s *stack) free(c cell) bool {
	inside := c.Column >= 0 && c.Column < s.columns && c.Row >= -hiddenRows && c.Row < s.rows
	return inside && s.filled[hiddenRows+c.Row]&(1<<c.Column) == 0
}

func (s *stack) fits(p poseData) bool {
	c := p.cells()
	return s.free(c[0]) && s.free(c[1]) && s.free(c[2]) && s.free(c[3])
}

// landing returns where a piece comes to rest if it only falls.
func (s *stack) landing(p poseData) poseData {
	for s.fits(p.moved(0, 1)) {
		p.row++
	}
	return p
}

func (s *stack) full(row int) bool { return int(s.filled[hiddenRows+row]) == 1<<s.columns-1 }

// top returns the row of the highest block, or the number of rows if there is none.
func (s *stack) top() int {
	row := -hiddenRows
	for row < s.rows && s.filled[hiddenRows+row] == 0 {
		row++
	}
	return row
}
