package rules_test

import "puyo64/rules"

// plain is the rules written the obvious way, by scanning cells. The fast board is held equal
// to it and timed against it, so it plays fair: a fixed array, and no allocation.
type plain struct {
	rules.Laws
	cells [rules.MaxRows][rules.MaxColumns]rules.Cell
}

func plainOf(b *rules.Board) plain {
	p := plain{Laws: b.Laws()}
	for row := range p.Rows {
		for column := range p.Columns {
			p.cells[row][column] = b.At(column, row)
		}
	}
	return p
}

func (p *plain) drop(column int, left, right rules.Cell) rules.Outcome {
	p.cells[0][column], p.cells[0][column+1] = left, right
	return p.resolve()
}

func (p *plain) resolve() (out rules.Outcome) {
	for p.fall(); p.wave(0, 1, &out) || p.wave(1, 0, &out); p.fall() {
		out.Waves++
	}
	return out
}

func (p *plain) fall() {
	for column := range p.Columns {
		floor := p.Rows - 1
		for row := floor; row >= 0; row-- {
			cell := p.cells[row][column]
			if cell != rules.Empty {
				p.cells[row][column], p.cells[floor][column] = rules.Empty, cell
				floor--
			}
		}
	}
}

// wave merges every run that reads in one direction, and reports whether there was one.
func (p *plain) wave(down, right int, out *rules.Outcome) (merged bool) {
	var gone [rules.MaxRows * rules.MaxColumns / 3][2]int8
	vanished := 0
	for row := range p.Rows - 2*down {
		for column := range p.Columns - 2*right {
			if !p.cells[row][column].IsNumber() || !p.continues(row, column, down, right) {
				continue
			}
			result, lastRow := p.take(row, column, down, right)
			merged = true
			switch {
			case result == p.Target:
				gone[vanished] = [2]int8{int8(lastRow), int8(column)}
				vanished++
			case result <= 0 || p.OverDies && result > p.Target:
				p.cells[lastRow][column] = rules.Dead
			default:
				p.cells[lastRow][column] = rules.Cell(result)
			}
		}
	}
	out.Vanished += vanished
	for i := 0; p.Sweeps && i < vanished; i++ {
		out.Swept += p.sweep(int(gone[i][0]), int(gone[i][1]))
	}
	return merged
}

// continues reports whether an operator and a number follow a cell.
func (p *plain) continues(row, column, down, right int) bool {
	return row+2*down < p.Rows && column+2*right < p.Columns &&
		p.cells[row+down][column+right].IsOperator() && p.cells[row+2*down][column+2*right].IsNumber()
}

// take removes the run that begins at a cell, and returns its result and its last row.
func (p *plain) take(row, column, down, right int) (result, lastRow int) {
	var storage [rules.MaxRows]int
	run := append(storage[:0], int(p.cells[row][column]))
	for p.continues(row, column, down, right) {
		run = append(run, int(p.cells[row+down][column+right]), int(p.cells[row+2*down][column+2*right]))
		p.cells[row][column], p.cells[row+down][column+right] = rules.Empty, rules.Empty
		row, column = row+2*down, column+2*right
	}
	p.cells[row][column] = rules.Empty
	return p.workOut(run), row
}

// workOut does the first of the highest operators, again and again. It returns 0 for no result.
func (p *plain) workOut(run []int) int {
	for len(run) > 1 {
		at := 1
		for i := 3; i < len(run); i += 2 {
			if p.precedence(rules.Cell(run[i])) > p.precedence(rules.Cell(run[at])) {
				at = i
			}
		}
		result, ok := p.apply(rules.Cell(run[at]), run[at-1], run[at+1])
		if !ok {
			return 0
		}
		run[at-1] = result
		run = append(run[:at], run[at+2:]...)
	}
	return min(run[0], rules.MaxResult)
}

func (p *plain) precedence(cell rules.Cell) int {
	switch {
	case cell == rules.Minus && p.Order == rules.ClassicOrder:
		return rules.DistancePrecedence
	case cell == rules.Plus, cell == rules.Minus:
		return rules.SumPrecedence
	case cell == rules.Times, cell == rules.Divide:
		return rules.ProductPrecedence
	}
	own, _ := p.Operator(cell)
	return own.Precedence
}

func (p *plain) apply(cell rules.Cell, a, b int) (int, bool) {
	switch {
	case cell == rules.Plus:
		return a + b, true
	case cell == rules.Minus && p.Order == rules.ClassicOrder && a < b:
		return b - a, true
	case cell == rules.Minus:
		return a - b, true
	case cell == rules.Times:
		return max(min(a*b, rules.MaxResult), -rules.MaxResult), true
	case cell == rules.Divide && b != 0:
		return a / b, a%b == 0
	case cell == rules.Divide:
		return 0, false
	}
	own, _ := p.Operator(cell)
	return own.Apply(a, b)
}

func (p *plain) sweep(row, column int) (swept int) {
	for r := max(row-1, 0); r < min(row+2, p.Rows); r++ {
		for c := max(column-1, 0); c < min(column+2, p.Columns); c++ {
			cell := p.cells[r][c]
			if cell.IsOperator() || cell == rules.Dead {
				p.cells[r][c] = rules.Empty
				swept++
			}
		}
	}
	return swept
}
