package rules

// Run is a longest straight line of blocks that reads number, operator, number, and so on.
type Run struct {
	Column, Row int // the leftmost or lowest cell, where the result goes
	Length      int
	Vertical    bool
	Result      int
	NoResult    bool // as when a division leaves a remainder; Result is then 0, which dies
}

// Cell returns the place of the run's i-th block, counted from the result's cell.
func (r Run) Cell(i int) (column, row int) {
	if r.Vertical {
		return r.Column, r.Row - i
	}
	return r.Column + i, r.Row
}

// Wave appends to runs those that merge next: all in rows or, if there are none, all in columns.
func (b *Board) Wave(runs []Run) []Run {
	starts, step := b.nextWave()
	for starts.any() {
		s := starts.takeSpan(step)
		result, ok := b.evaluate(s)
		runs = append(runs, Run{
			Column:   s.first.column(),
			Row:      b.flip(s.first.level()),
			Length:   int((s.last-s.first)/step) + 1,
			Vertical: step == upward,
			Result:   result,
			NoResult: !ok,
		})
	}
	return runs
}

// Expression spells out a run that is still on the board, as [Laws.Spell] does.
func (b *Board) Expression(r Run) string { return b.laws.Spell(b.read(b.spanOf(r), nil)) }

// Read returns the blocks of a run in reading order, and the index among them of a place, or -1.
func (b *Board) Read(r Run, column, row int) (cells []Cell, index int) {
	s := b.spanOf(r)
	cells = b.read(s, nil)
	s = s.asRead()
	for i := range cells {
		if s.first+place(i)*s.step == placeOf(column, b.flip(row)) {
			return cells, i
		}
	}
	return cells, -1
}

// span is a run by its places. The result goes to the first.
type span struct{ first, last, step place }

func (b *Board) spanOf(r Run) span {
	step := place(rightward)
	if r.Vertical {
		step = upward
	}
	first := placeOf(r.Column, b.flip(r.Row))
	return span{first: first, last: first + place(r.Length-1)*step, step: step}
}

// nextWave returns the places at which number, operator, number begins, and the step between them.
func (b *Board) nextWave() (starts mask, step place) {
	number, operator := b.masks[numbers], b.masks[operators]
	inRows := number.and(operator.and(number.ahead(rightward)).ahead(rightward))
	if inRows.any() {
		return inRows, rightward
	}
	return number.and(operator.and(number.above()).above()), upward
}

// takeSpan takes the first run out of the starts of a wave. Triples that share a number are one run.
func (m *mask) takeSpan(step place) span {
	first := m.first()
	last := first
	for m.has(last) {
		*m = m.without(only[last])
		last += 2 * step
	}
	return span{first: first, last: last, step: step}
}

// read appends a run's blocks in reading order, which is rightward or downward.
func (b *Board) read(s span, run []Cell) []Cell {
	s = s.asRead()
	for p := s.first; p != s.last; p += s.step {
		run = append(run, b.cells[p])
	}
	return append(run, b.cells[s.last])
}

// asRead turns a column over, so that its top block is the first.
func (s span) asRead() span {
	if s.step == upward {
		return span{first: s.last, last: s.first, step: -upward}
	}
	return s
}

// evaluate works out a run. Most have one operator, and so nothing to copy or put in order.
func (b *Board) evaluate(s span) (int, bool) {
	if s.last != s.first+2*s.step {
		var storage [MaxRows]Cell
		return b.laws.Evaluate(b.read(s, storage[:0]))
	}
	operator := b.laws.operator(b.cells[s.first+s.step])
	s = s.asRead()
	result, ok := operator.Apply(int(b.cells[s.first]), int(b.cells[s.last]))
	return min(result, MaxResult), ok
}
