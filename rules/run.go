package rules

import (
	"strconv"
	"strings"
)

// Run is a longest straight line of blocks that reads number, operator, number, and so on.
type Run struct {
	Column, Row int // the leftmost or lowest cell, where the result goes
	Length      int
	Vertical    bool
	Result      int
}

// Cell returns the place of the run's i-th block, counted from the result's cell.
func (r Run) Cell(i int) (column, row int) {
	if r.Vertical {
		return r.Column, r.Row - i
	}
	return r.Column + i, r.Row
}

// reading returns the place of the run's i-th block as it is read: rightward or downward.
func (r Run) reading(i int) (column, row int) {
	if r.Vertical {
		return r.Cell(r.Length - 1 - i)
	}
	return r.Cell(i)
}

// Wave appends to runs those that merge next: all in rows or, if there are none, all in columns.
func (b *Board) Wave(runs []Run) []Run {
	starts, vertical := b.triples(columnBits), false
	if !starts.any() {
		starts, vertical = b.triples(1), true
	}
	for starts.any() {
		column, level := starts.first()
		run := Run{Column: column, Row: b.flip(level), Length: 1, Vertical: vertical}
		// Triples that share a number are one run.
		for starts.column(column)>>level&1 != 0 {
			starts.put(column, level, false)
			run.Length += 2
			column, level = run.Cell(run.Length - 1)
			level = b.flip(level)
		}
		run.Result = b.evaluate(run)
		runs = append(runs, run)
	}
	return runs
}

// triples returns the cells at which number, operator, number begins, a step apart.
func (b *Board) triples(step uint) mask {
	return b.numbers.and(b.operators.shift(step)).and(b.numbers.shift(2 * step))
}

// evaluate does the additions first, then the differences in reading order.
func (b *Board) evaluate(r Run) int {
	total, sum := 0, int(b.At(r.reading(0)))
	for i := 1; i < r.Length; i += 2 {
		if b.At(r.reading(i)) == Minus {
			total, sum = distance(total, sum), 0
		}
		sum += int(b.At(r.reading(i + 1)))
	}
	return distance(total, sum)
}

func distance(a, b int) int { return max(a-b, b-a) }

// Expression spells out a run that is still on the board, as in "70 − (4 + 2) = 64".
func (b *Board) Expression(r Run) string {
	sums := [][]string{nil}
	for i := range r.Length {
		switch c := b.At(r.reading(i)); c {
		case Plus:
		case Minus:
			sums = append(sums, nil)
		default:
			sums[len(sums)-1] = append(sums[len(sums)-1], c.String())
		}
	}
	terms := make([]string, len(sums))
	for i, sum := range sums {
		terms[i] = strings.Join(sum, " + ")
		if len(sum) > 1 && len(sums) > 1 {
			terms[i] = "(" + terms[i] + ")"
		}
	}
	return strings.Join(terms, " − ") + " = " + strconv.Itoa(r.Result)
}
