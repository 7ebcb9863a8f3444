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
	for starts, step := b.nextWave(); starts.any(); {
		s := starts.spanFrom(starts.first(), step)
		runs = append(runs, Run{
			Column: s.first.column(), Row: b.flip(s.first.level()),
			Length: int((s.last-s.first)/step) + 1, Vertical: step == upward, Result: b.evaluate(s),
		})
	}
	return runs
}

// span is a run by its places. The result goes to the first.
type span struct{ first, last, step place }

func (b *Board) spanOf(r Run) span {
	column, row := r.Cell(r.Length - 1)
	s := span{placeOf(r.Column, b.flip(r.Row)), placeOf(column, b.flip(row)), rightward}
	if r.Vertical {
		s.step = upward
	}
	return s
}

// nextWave returns the places at which number, operator, number begins, and the step between them.
func (b *Board) nextWave() (starts mask, step place) {
	n, o := b.masks[numbers], b.masks[operators]
	if starts = n.and(o.and(n.ahead(rightward)).ahead(rightward)); starts.any() {
		return starts, rightward
	}
	return mask{n.low & (o.low >> upward) & (n.low >> (2 * upward)), n.high & (o.high >> upward) & (n.high >> (2 * upward))}, upward
}

// spanFrom takes one run out of the starts of a wave. Triples that share a number are one run.
func (m *mask) spanFrom(first, step place) span {
	last := first
	for ; m.has(last); last += 2 * step {
		*m = m.without(only[last])
	}
	return span{first, last, step}
}

// evaluate does the additions first, then the differences in reading order.
func (b *Board) evaluate(s span) int {
	p, end, step := s.first, s.last, s.step
	if step == upward {
		p, end, step = end, p, -step
	}
	total, sum := 0, int(b.cells[p])
	for ; p != end; p += 2 * step {
		if b.cells[p+step] == Minus {
			total, sum = distance(total, sum), 0
		}
		sum += int(b.cells[p+2*step])
	}
	return min(distance(total, sum), maxResult)
}

func distance[N int | Cell](a, b N) N { return max(a-b, b-a) }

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
