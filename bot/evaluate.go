package bot

import "puyo64/rules"

type feature int

const (
	targetsMade feature = iota
	numbers
	pluses
	minuses
	deadBlocks
	heights
	nearTop
	steps
	numberOnNumber
	operatorOnOperator
	numberByNumber
	operatorByOperator
	operatorOnNumber
	numberByOperator
	coveredNumbers
	stored
	storedSquared
	storedCovered
	storedDeep
	almostThere
	sweepable
	topNumbers
	topDead
	topMinus
	sockets
	minusSockets
	bestSocket
	finishers
	largestLevel
	floorOperators
	deadDepth
	secondLargest
	featureCount
)

var weights = [featureCount]int{844, -26, -191, -152, -275, -9, -51, 3, -171, -36, -74, 7, 67, 28, -161, 275, 278, -52, 2, 122, -11, -63, 0, -4, 83, -3, 128, 238, 68, -3, 0, 55}

const whole = 64

func evaluate(b *rules.Board) int {
	laws := b.Laws()
	var f, g [featureCount]int
	var grid [rules.MaxColumns + 4][rules.MaxRows + 4]rules.Cell
	var hs [rules.MaxColumns + 4]int
	for c := range laws.Columns {
		hs[c+2] = b.Height(c)
		for l := range hs[c+2] {
			grid[c+2][l+2] = b.At(c, laws.Rows-1-l)
		}
	}
	scale := whole << 16 / laws.Target
	big, second, bc, bl := 0, 0, 0, 0
	var gaps uint
	for c := 2; c < laws.Columns+2; c++ {
		h := hs[c]
		f[heights] += h * h
		n := max(h+4-laws.Rows, 0)
		f[nearTop] += n * n
		if c > 2 {
			f[steps] += max(h-hs[c-1], hs[c-1]-h)
		}
		for l := 2; l < h+2; l++ {
			cell, below, left := grid[c][l], grid[c][l-1], grid[c-1][l]
			depth := h + 1 - l
			switch {
			case cell > 0:
				f[numbers]++
				if below > 0 {
					f[numberOnNumber]++
				}
				if left > 0 {
					f[numberByNumber]++
				} else if left.IsOperator() {
					f[numberByOperator]++
				}
				if int(cell) > laws.Target {
					continue
				}
				v := int(cell) * scale >> 16
				g[stored] += v
				g[storedSquared] += v * v / whole
				if depth > 1 || depth == 1 && !grid[c][l+1].IsOperator() {
					f[coveredNumbers]++
					g[storedCovered] += v
					g[storedDeep] += v * min(depth-1, 3)
				}
				if gap := laws.Target - int(cell); gap&(gap-1) == 0 && gap*4 <= laws.Target {
					f[almostThere]++
				}
				if v > big {
					big, second, bc, bl = v, big, c, l
				} else {
					second = max(second, v)
				}
			case cell == rules.Dead:
				f[deadBlocks]++
				f[deadDepth] += min(depth, 3)
			default:
				if cell == rules.Plus {
					f[pluses]++
				} else {
					f[minuses]++
				}
				if below > 0 {
					f[operatorOnNumber]++
				} else if below.IsOperator() {
					f[operatorOnOperator]++
				} else if l == 2 {
					f[floorOperators]++
				}
				if left > 0 {
					f[numberByOperator]++
				} else if left.IsOperator() {
					f[operatorByOperator]++
				}
			}
		}
		l := h + 2
		switch top := grid[c][l-1]; {
		case top > 0:
			f[topNumbers]++
		case top == rules.Dead:
			f[topDead]++
		case top == rules.Minus:
			f[topMinus]++
		}
		sum, minus := 0, false
		if grid[c-1][l].IsOperator() && grid[c-2][l] > 0 {
			sum, minus = int(grid[c-2][l]), grid[c-1][l] == rules.Minus
		}
		if grid[c+1][l].IsOperator() && grid[c+2][l] > 0 {
			sum, minus = sum+int(grid[c+2][l]), minus || grid[c+1][l] == rules.Minus
		}
		if sum == 0 && grid[c][l-1].IsOperator() && grid[c][l-2] > 0 {
			sum, minus = int(grid[c][l-2]), grid[c][l-1] == rules.Minus
		}
		if minus {
			f[minusSockets]++
		} else if gap := laws.Target - sum; sum > 0 && gap > 0 {
			f[sockets]++
			g[bestSocket] = max(g[bestSocket], sum*scale>>16)
			if gap&(gap-1) == 0 && gap*4 <= laws.Target && gaps&uint(gap) == 0 {
				gaps |= uint(gap)
				f[finishers]++
			}
		}
	}
	g[secondLargest] = second
	if big > 0 {
		g[largestLevel] = big * (bl - 2)
		if laws.Sweeps {
			for c := bc - 1; c <= bc+1; c++ {
				for l := bl - 1; l <= bl+1; l++ {
					if grid[c][l] < 0 {
						g[sweepable] += big
					}
				}
			}
		}
	}
	total := 0
	for i := range weights {
		total += weights[i] * (f[i]*whole + g[i])
	}
	return total / whole
}
