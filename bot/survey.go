package bot

import "puyo64/rules"

// whole is one of a feature, in the units of a survey: a share of the target needs no floats.
const whole = 64

// margin is the empty border of a survey's grid, which lets it look past the walls and the floor.
const margin = 2

// survey adds up the features of one board.
type survey struct {
	weights    *Weights
	laws       rules.Laws
	grid       [rules.MaxColumns + 2*margin][rules.MaxRows + 2*margin]rules.Cell // by x, then y from the floor up
	total      int
	bestSocket int
	finishers  int // a bit for each power of two that would make the target
}

// Evaluate says how promising a board at rest is. Higher is better.
func (w *Weights) Evaluate(board *rules.Board) int {
	s := survey{weights: w, laws: board.Laws()}
	for column := range s.laws.Columns {
		for level := range board.Height(column) {
			s.grid[column+margin][level+margin] = board.At(column, s.laws.Rows-1-level)
		}
	}
	for column := range s.laws.Columns {
		s.column(column+margin, board.Height(column))
	}
	s.total += w.BestSocketValue * s.share(s.bestSocket)
	return s.total / whole
}

func (s *survey) column(x, height int) {
	reach := max(height+4-s.laws.Rows, 0)
	s.total += s.weights.NearTop * reach * reach * whole
	for y := margin; y < height+margin; y++ {
		if s.grid[x][y].IsNumber() {
			s.number(x, y)
		} else {
			s.clutter(x, y)
		}
	}
	s.socket(x, height+margin)
}

// count adds a feature's weight if the feature is present.
func (s *survey) count(weight int, present bool) {
	if present {
		s.total += weight * whole
	}
}

// share returns a value's part of the target. One that is past it is only in the way.
func (s *survey) share(value int) int {
	if value > s.laws.Target {
		return 0
	}
	return int(uint32(value*whole) / uint32(s.laws.Target)) // 32 bits divide faster
}

// gapOfOne returns what a value lacks if one of the usual numbers could supply it, and otherwise 0.
func (s *survey) gapOfOne(value int) int {
	gap := s.laws.Target - value
	powerOfTwo := gap > 0 && gap&(gap-1) == 0
	if powerOfTwo && gap <= s.laws.Target/4 {
		return gap
	}
	return 0
}

func (s *survey) number(x, y int) {
	w := s.weights
	value := int(s.grid[x][y])
	above, below, left := s.grid[x][y+1], s.grid[x][y-1], s.grid[x-1][y]
	s.count(w.NumberOnNumber, below.IsNumber())
	s.count(w.NumberByNumber, left.IsNumber())
	s.count(w.OperatorByNumber, left.IsOperator())
	s.count(w.NearlyThere, s.gapOfOne(value) > 0)

	share := s.share(value)
	live := above == rules.Empty || above.IsOperator() && s.grid[x][y+2] == rules.Empty
	if !live {
		s.total += w.BuriedNumber*whole + w.BuriedValue*share
		return
	}
	s.total += w.LiveNumber*whole + w.LiveValue*share
	s.total += w.LiveValueSquared * (share * share / whole)
	s.total += w.ValueToTheRight * share * (x - margin)
	if s.laws.Sweeps {
		s.total += w.ValueByClutter * share * s.clutterRound(x, y)
	}
}

func (s *survey) clutterRound(x, y int) (blocks int) {
	for i := x - 1; i <= x+1; i++ {
		for _, cell := range s.grid[i][y-1 : y+2] {
			if isClutter(cell) {
				blocks++
			}
		}
	}
	return blocks
}

func (s *survey) clutter(x, y int) {
	w := s.weights
	cell, below, left := s.grid[x][y], s.grid[x][y-1], s.grid[x-1][y]
	s.count(w.ClutterOnClutter, isClutter(below))
	s.count(w.ClutterAtRightWall, x-margin == s.laws.Columns-1)
	s.count(w.DeadBlock, cell == rules.Dead)
	if cell == rules.Dead {
		return
	}
	s.count(w.Plus, cell == rules.Plus)
	s.count(w.OtherOperator, cell != rules.Plus)
	s.count(w.OperatorOnOperator, below.IsOperator())
	s.count(w.OperatorByNumber, left.IsNumber())
}

// socket looks at what a number landing in a place would be added to: its row, or else its column.
func (s *survey) socket(x, y int) {
	left := addend(s.grid[x-1][y], s.grid[x-2][y])
	right := addend(s.grid[x+1][y], s.grid[x+2][y])
	sum := left + right
	if left == 0 && right == 0 {
		sum = addend(s.grid[x][y-1], s.grid[x][y-2])
	}
	if left == noSum || right == noSum || sum <= 0 || sum >= s.laws.Target {
		return
	}
	gap := s.gapOfOne(sum)
	s.total += s.weights.Socket * whole
	s.count(s.weights.FinishingNumber, gap&^s.finishers != 0)
	s.bestSocket = max(s.bestSocket, sum)
	s.finishers |= gap
}

// noSum stands for a number beyond an operator other than plus. What that would make is left to
// the search, which plays by the board's own operators.
const noSum = -1

// addend returns the number beyond a plus, or 0 if the two cells are not an operator and a number.
func addend(operator, number rules.Cell) int {
	switch {
	case !number.IsNumber() || !operator.IsOperator():
		return 0
	case operator != rules.Plus:
		return noSum
	}
	return int(number)
}

func isClutter(c rules.Cell) bool { return c < rules.Empty }
