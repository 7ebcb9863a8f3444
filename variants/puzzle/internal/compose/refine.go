package compose

import (
	"slices"

	"puyo64/rules"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

// refine keeps a puzzle whose par is right and whose few solutions all show the chapter's idea.
func (r Recipe) refine(t task.Task) (Candidate, bool) {
	if hasShortcut(&t) {
		return Candidate{}, false
	}
	solutions := slices.Collect(t.Solutions(t.Par))
	if len(solutions) > chapter.MaxSolutions {
		return Candidate{}, false
	}
	declutter(&t, solutions)
	for _, solution := range solutions {
		if !r.shownBy(&t, solution) {
			return Candidate{}, false
		}
	}
	return Candidate{Task: t, Solutions: solutions, flaws: flaws(&t, solutions)}, true
}

func hasShortcut(t *task.Task) bool {
	_, err := t.Shortest(t.Par - 1)
	return err == nil
}

// declutter takes blocks away, or makes them dead ones, for as long as the solutions stay the same.
func declutter(t *task.Task, solutions [][]task.Move) {
	for _, plainer := range []rules.Cell{rules.Empty, rules.Dead} {
		for _, at := range places(&t.Board, func(c rules.Cell) bool { return c != plainer }) {
			simpler := *t
			simpler.Board.Set(at.Column, at.Row, plainer)
			simpler.Board.Settle()
			if solvedOnlyBy(&simpler, solutions) {
				*t = simpler
				declutter(t, solutions)
				return
			}
		}
	}
}

func solvedOnlyBy(t *task.Task, solutions [][]task.Move) bool {
	_, err := task.Unrest(&t.Board)
	if err != nil || !solves(t, solutions[0]) || hasShortcut(t) {
		return false
	}
	return slices.EqualFunc(slices.Collect(t.Solutions(t.Par)), solutions, slices.Equal)
}

// flaws counts what makes a puzzle untidy: blocks that go unused, dead blocks, second
// solutions, and pairs that merely repeat the move before.
func flaws(t *task.Task, solutions [][]task.Move) int {
	first := solutions[0]
	end := chapter.Replay(t, first).End
	count := 3 * len(places(&end, rules.Cell.IsNumber))
	count += len(places(&end, rules.Cell.IsOperator))
	count += 2 * len(places(&t.Board, func(c rules.Cell) bool { return c == rules.Dead }))
	count += 2 * len(solutions)
	for i := 1; i < len(first); i++ {
		if first[i].Column == first[i-1].Column && first[i].Flipped == first[i-1].Flipped {
			count += 2
		}
	}
	return count
}

// AddSpare lengthens the queue by the pair that opens the most solutions one over par, as
// long as they all need the chapter's idea. Those earn two stars.
func (r Recipe) AddSpare(t *task.Task) {
	misses := func(solution []task.Move) bool { return !r.Chapter.Needs(t, solution) }
	most := 0
	best := t.Pairs
	for _, number := range r.pairNumbers() {
		for _, operator := range r.operators() {
			t.Pairs = slices.Concat(best[:t.Par], []rules.Pair{{Number: number, Operator: operator}})
			solutions := slices.Collect(t.Solutions(t.Par + 1))
			if len(solutions) > most && !slices.ContainsFunc(solutions, misses) {
				best = t.Pairs
				most = len(solutions)
			}
		}
	}
	t.Pairs = best
}

// places returns where a board has blocks of some kind.
func places(board *rules.Board, wanted func(rules.Cell) bool) (found []task.Place) {
	for at, cell := range task.Blocks(board) {
		if wanted(cell) {
			found = append(found, at)
		}
	}
	return found
}
