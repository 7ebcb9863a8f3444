package rules

// Outcome counts what merging did.
type Outcome struct {
	Waves    int
	Vanished int
	Swept    int
}

// maxRuns is the most that one wave can hold: each needs three cells.
const maxRuns = MaxColumns * MaxRows / 3

// Merge carries out one wave, as [Board.Wave] gave it, and leaves the holes open.
func (b *Board) Merge(wave []Run) Outcome {
	out := Outcome{Waves: 1}
	for _, run := range wave {
		for i := 1; i < run.Length; i++ {
			column, row := run.Cell(i)
			b.Set(column, row, Empty)
		}
		result := Cell(run.Result)
		switch b.laws.Fate(run.Result) {
		case Dies:
			result = Dead
		case Vanishes:
			result = Empty
			out.Vanished++
		}
		b.Set(run.Column, run.Row, result)
	}
	if b.laws.Sweeps && out.Vanished > 0 {
		for _, run := range wave {
			if b.laws.Fate(run.Result) == Vanishes {
				out.Swept += b.sweep(run.Column, run.Row)
			}
		}
	}
	return out
}

// sweep removes the operators and dead blocks round a cell, and counts them.
func (b *Board) sweep(column, row int) (swept int) {
	for c := max(column-1, 0); c <= min(column+1, b.laws.Columns-1); c++ {
		for r := max(row-1, 0); r <= min(row+1, b.laws.Rows-1); r++ {
			if cell := b.At(c, r); cell != Empty && !cell.IsNumber() {
				b.Set(c, r, Empty)
				swept++
			}
		}
	}
	return swept
}

// Resolve lets the board fall and merge until it is at rest.
func (b *Board) Resolve() Outcome {
	var total Outcome
	var runs [maxRuns]Run
	for {
		b.Settle()
		wave := b.Wave(runs[:0])
		if len(wave) == 0 {
			return total
		}
		out := b.Merge(wave)
		total = Outcome{total.Waves + out.Waves, total.Vanished + out.Vanished, total.Swept + out.Swept}
	}
}

// Drop lands two blocks on a column and the next, and resolves. The board must be at rest,
// with room in both columns.
func (b *Board) Drop(column int, left, right Cell) Outcome {
	b.set(column, b.Height(column), left)
	b.set(column+1, b.Height(column+1), right)
	if !b.triples(columnBits).any() && !b.triples(1).any() {
		return Outcome{}
	}
	return b.Resolve()
}
