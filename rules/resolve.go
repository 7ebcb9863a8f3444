package rules

import "iter"

// Outcome counts what merging did.
type Outcome struct {
	Waves    int
	Vanished int
	Swept    int
}

// Drop lands two blocks on a column and the next, and resolves. The board must be at rest,
// with room in both columns.
func (b *Board) Drop(column int, left, right Cell) Outcome {
	filled := b.filled()
	b.put(filled.firstHole(column), left)
	b.put(filled.firstHole(column+1), right)
	return b.cascade()
}

// Resolve lets the board fall and merge until it is at rest.
func (b *Board) Resolve() Outcome {
	b.Settle()
	return b.cascade()
}

// Merge carries out one wave, as [Board.Wave] gave it, and leaves the holes open.
func (b *Board) Merge(wave []Run) Outcome {
	var gone mask
	for _, run := range wave {
		gone = gone.or(b.merge(b.spanOf(run), run.Result))
	}
	return Outcome{Waves: 1, Vanished: gone.count(), Swept: b.sweep(gone)}
}

// Waves is [Board.Resolve] a wave at a time, for whoever tells the story. It yields each wave while
// its runs are still on the board, and carries it out before the next.
func (b *Board) Waves() iter.Seq[[]Run] {
	return func(yield func([]Run) bool) {
		b.Settle()
		for wave := b.Wave(nil); len(wave) > 0 && yield(wave); wave = b.Wave(nil) {
			b.Merge(wave)
			b.Settle()
		}
	}
}

// cascade merges a settled board, wave after wave.
func (b *Board) cascade() (outcome Outcome) {
	for {
		starts, step := b.nextWave()
		if !starts.any() {
			return outcome
		}
		var gone mask
		for starts.any() {
			s := starts.takeSpan(step)
			result, _ := b.evaluate(s)
			gone = gone.or(b.merge(s, result))
		}
		outcome.Waves++
		if gone.any() {
			outcome.Vanished += gone.count()
			outcome.Swept += b.sweep(gone)
		}
		if b.filled().unsupported().any() {
			b.Settle()
		}
	}
}

// merge puts a result in place of its run, and returns its place if it vanished.
func (b *Board) merge(s span, result int) (gone mask) {
	for number := s.last; number != s.first; number -= 2 * s.step {
		operator := number - s.step
		b.cells[number], b.cells[operator] = Empty, Empty
		b.masks[numbers] = b.masks[numbers].without(only[number])
		b.masks[operators] = b.masks[operators].without(only[operator])
	}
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

// sweep takes the operators and dead blocks round the results that have gone, if the laws say so,
// and returns how many.
func (b *Board) sweep(gone mask) int {
	if !b.laws.Sweeps {
		return 0
	}
	swept := gone.grown().and(b.masks[operators].or(b.masks[dead]))
	for left := swept; left.any(); left = left.without(only[left.first()]) {
		b.take(left.first())
	}
	return swept.count()
}
