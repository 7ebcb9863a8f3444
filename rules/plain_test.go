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
			if cell := p.cells[row][column]; cell != rules.Empty {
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
			switch merged = true; {
			case result == p.Target:
				gone[vanished] = [2]int8{int8(lastRow), int8(column)}
				vanished++
			case result == 0 || p.OverDies && result > p.Target:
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
	sum := int(p.cells[row][column])
	for p.continues(row, column, down, right) {
		if p.cells[row+down][column+right] == rules.Minus {
			result, sum = max(result-sum, sum-result), 0
		}
		p.cells[row][column], p.cells[row+down][column+right] = rules.Empty, rules.Empty
		row, column = row+2*down, column+2*right
		sum += int(p.cells[row][column])
	}
	p.cells[row][column] = rules.Empty
	return max(result-sum, sum-result), row
}

func (p *plain) sweep(row, column int) (swept int) {
	for r := max(row-1, 0); r < min(row+2, p.Rows); r++ {
		for c := max(column-1, 0); c < min(column+2, p.Columns); c++ {
			if cell := p.cells[r][c]; cell.IsOperator() || cell == rules.Dead {
				p.cells[r][c] = rules.Empty
				swept++
			}
		}
	}
	return swept
}
