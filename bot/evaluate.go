package bot

import "puyo64/rules"

// whole is one of a feature, in the units of a survey: a share of the target needs no floats.
const whole = 64

// margin is the empty border of a survey's grid, which lets it look past the walls and the floor.
const margin = 2

// survey adds up the features of one board.
type survey struct {
	laws       rules.Laws
	grid       [rules.MaxColumns + 2*margin][rules.MaxRows + 2*margin]rules.Cell // by x, then y from the floor up
	total      int
	bestSocket int
	finishers  int // a bit for each power of two that would make the target
}

// evaluate says how promising a board at rest is. Higher is better.
func evaluate(board *rules.Board) int {
	s := survey{laws: board.Laws()}
	for column := range s.laws.Columns {
		for level := range board.Height(column) {
			s.grid[column+margin][level+margin] = board.At(column, s.laws.Rows-1-level)
		}
	}
	for column := range s.laws.Columns {
		x, height := column+margin, board.Height(column)
		high := max(height+4-s.laws.Rows, 0)
		s.add(nearTop, high*high*whole)
		for y := margin; y < height+margin; y++ {
			if s.grid[x][y].IsNumber() {
				s.number(x, y)
			} else {
				s.clutter(x, y)
			}
		}
		s.socket(x, height+margin)
	}
	s.add(bestSocketValue, s.share(s.bestSocket))
	return s.total / whole
}

func (s *survey) add(f feature, amount int) { s.total += weights[f] * amount }

func (s *survey) count(f feature, present bool) {
	if present {
		s.add(f, whole)
	}
}

// share returns a value's part of the target. One that is past it is only in the way.
func (s *survey) share(value int) int {
	if value > s.laws.Target {
		return 0
	}
	return int(uint32(value*whole) / uint32(s.laws.Target))
}

// gapOfOne returns what a value lacks if one of the usual numbers could supply it, and otherwise 0.
func (s *survey) gapOfOne(value int) int {
	if gap := s.laws.Target - value; gap > 0 && gap&(gap-1) == 0 && gap <= s.laws.Target/4 {
		return gap
	}
	return 0
}

func (s *survey) number(x, y int) {
	value, above, left := int(s.grid[x][y]), s.grid[x][y+1], s.grid[x-1][y]
	share := s.share(value)
	s.count(numberOnNumber, s.grid[x][y-1].IsNumber())
	s.count(numberByNumber, left.IsNumber())
	s.count(operatorByNumber, left.IsOperator())
	s.count(nearlyThere, s.gapOfOne(value) > 0)
	if live := above == rules.Empty || above.IsOperator() && s.grid[x][y+2] == rules.Empty; !live {
		s.add(buriedNumber, whole)
		s.add(buriedValue, share)
		return
	}
	s.add(liveNumber, whole)
	s.add(liveValue, share)
	s.add(liveValueSquared, share*share/whole)
	s.add(valueToTheRight, share*(x-margin))
	if s.laws.Sweeps {
		s.add(valueByClutter, share*s.clutterRound(x, y))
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
	cell, below, left := s.grid[x][y], s.grid[x][y-1], s.grid[x-1][y]
	s.count(clutterOnClutter, isClutter(below))
	s.count(clutterAtRightWall, x-margin == s.laws.Columns-1)
	if cell == rules.Dead {
		s.add(deadBlock, whole)
		return
	}
	s.count(plus, cell == rules.Plus)
	s.count(minus, cell == rules.Minus)
	s.count(operatorOnOperator, below.IsOperator())
	s.count(operatorByNumber, left.IsNumber())
}

// socket looks at what a number landing in a place would be added to: its row, or else its column.
func (s *survey) socket(x, y int) {
	left, right := term(s.grid[x-1][y], s.grid[x-2][y]), term(s.grid[x+1][y], s.grid[x+2][y])
	sum := left + right
	if left == 0 && right == 0 {
		sum = term(s.grid[x][y-1], s.grid[x][y-2])
	}
	if left < 0 || right < 0 || sum <= 0 || sum >= s.laws.Target {
		return
	}
	gap := s.gapOfOne(sum)
	s.add(socket, whole)
	s.count(finishingNumber, gap&^s.finishers != 0)
	s.bestSocket, s.finishers = max(s.bestSocket, sum), s.finishers|gap
}

// term returns the number beyond an operator, with its sign, or 0 if they are not those two.
func term(operator, number rules.Cell) int {
	switch {
	case !number.IsNumber() || !operator.IsOperator():
		return 0
	case operator == rules.Minus:
		return -int(number)
	}
	return int(number)
}

func isClutter(c rules.Cell) bool { return c < rules.Empty }
