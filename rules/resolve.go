package rules

// Outcome counts what merging did.
type Outcome struct {
	Waves    int
	Vanished int
	Swept    int
}

// Merge carries out one wave, as [Board.Wave] gave it, and leaves the holes open.
func (b *Board) Merge(wave []Run) Outcome {
	var gone mask
	for _, run := range wave {
		gone = gone.or(b.merge(b.spanOf(run), run.Result))
	}
	return b.vanish(gone, Outcome{Waves: 1})
}

// merge puts a result in place of its run, and returns its place if it vanished.
func (b *Board) merge(s span, result int) (gone mask) {
	var absorbed mask
	for p := s.last; p != s.first; p -= 2 * s.step {
		b.cells[p], b.cells[p-s.step] = Empty, Empty
		absorbed = absorbed.or(only[p]).or(only[p-s.step])
	}
	b.masks[numbers], b.masks[operators] = b.masks[numbers].without(absorbed), b.masks[operators].without(absorbed)
	switch b.laws.Fate(result) {
	case Stays:
		b.cells[s.first] = Cell(result)
	case Dies:
		b.take(s.first)
		b.put(s.first, Dead)
	case Vanishes:
		b.take(s.first)
		return only[s.first]
	}
	return mask{}
}

// vanish counts the results that have gone, and sweeps round them if the laws say so.
func (b *Board) vanish(gone mask, out Outcome) Outcome {
	out.Vanished += gone.count()
	if b.laws.Sweeps {
		swept := gone.grown().and(b.masks[operators].or(b.masks[dead]))
		for ; swept.any(); out.Swept++ {
			b.take(swept.first())
			swept = swept.without(only[swept.first()])
		}
	}
	return out
}

// Resolve lets the board fall and merge until it is at rest.
func (b *Board) Resolve() Outcome {
	b.Settle()
	return b.cascade()
}

// cascade merges a settled board, wave after wave.
func (b *Board) cascade() (out Outcome) {
	for starts, step := b.nextWave(); starts.any(); starts, step = b.nextWave() {
		var gone mask
		for starts.any() {
			first := starts.first()
			// Most runs are three blocks whose result stays. Doing those with no call takes a seventh off a drop.
			operator, last := first+step, first+2*step
			result := b.cells[first] + b.cells[last]
			if b.cells[operator] == Minus {
				result = distance(b.cells[first], b.cells[last])
			}
			if result > 0 && int(result) < b.laws.Target && !starts.has(last) {
				b.cells[first], b.cells[operator], b.cells[last] = result, Empty, Empty
				b.masks[numbers], b.masks[operators] = b.masks[numbers].without(only[last]), b.masks[operators].without(only[operator])
				starts = starts.without(only[first])
				continue
			}
			s := starts.spanFrom(first, step)
			gone = gone.or(b.merge(s, b.evaluate(s)))
		}
		if out.Waves++; gone.any() {
			out = b.vanish(gone, out)
		}
		if b.filled().unsupported().any() {
			b.Settle()
		}
	}
	return out
}

// Drop lands two blocks on a column and the next, and resolves. The board must be at rest,
// with room in both columns.
func (b *Board) Drop(column int, left, right Cell) Outcome {
	filled := b.filled()
	b.put(filled.firstHole(column), left)
	b.put(filled.firstHole(column+1), right)
	return b.cascade()
}
