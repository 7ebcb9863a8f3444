package main

import (
	"slices"

	"puyo64/components"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

// candidate is a puzzle with a point.
type candidate struct {
	task.Task
	solutions [][]task.Move // the shortest
	flaws     int
}

// refine keeps a puzzle whose par is right and whose few solutions all show the chapter's idea.
func refine(c chapter.Chapter, t task.Task) (candidate, bool) {
	if _, err := t.Shortest(t.Par - 1); err == nil {
		return candidate{}, false
	}
	solutions := slices.Collect(t.Solutions(t.Par))
	if len(solutions) > chapter.MaxSolutions {
		return candidate{}, false
	}
	declutter(&t, solutions)
	if slices.ContainsFunc(solutions, func(s []task.Move) bool { return !c.Needs(&t, s) || !c.Suffices(&t, s) }) {
		return candidate{}, false
	}
	return candidate{t, solutions, flaws(&t, solutions)}, true
}

// declutter takes blocks away, or makes them dead ones, for as long as the solutions stay the same.
func declutter(t *task.Task, solutions [][]task.Move) {
	for _, plainer := range []rules.Cell{rules.Empty, rules.Dead} {
		for _, at := range places(&t.Board, func(c rules.Cell) bool { return c != plainer }) {
			simpler := *t
			simpler.Board.Set(at.Column, at.Row, plainer)
			if simpler.Board.Settle(); solvedOnlyBy(&simpler, solutions) {
				*t = simpler
				declutter(t, solutions)
				return
			}
		}
	}
}

func solvedOnlyBy(t *task.Task, solutions [][]task.Move) bool {
	if _, err := task.Unrest(&t.Board); err != nil || !solves(t, solutions[0]) {
		return false
	}
	_, noShorter := t.Shortest(t.Par - 1)
	return noShorter != nil && slices.EqualFunc(slices.Collect(t.Solutions(t.Par)), solutions, slices.Equal)
}

// flaws counts what makes a puzzle untidy: numbers that go unused, dead blocks, second
// solutions, and pairs that merely repeat the move before.
func flaws(t *task.Task, solutions [][]task.Move) int {
	first := solutions[0]
	story := chapter.Replay(t, first)
	count := 3*len(places(&story.End, rules.Cell.IsNumber)) + len(places(&story.End, rules.Cell.IsOperator)) +
		2*len(places(&t.Board, func(c rules.Cell) bool { return c == rules.Dead })) + 2*len(solutions)
	for i := 1; i < len(first); i++ {
		if first[i].Column == first[i-1].Column && first[i].Flipped == first[i-1].Flipped {
			count += 2
		}
	}
	return count
}

// addSpare lengthens the queue by the pair that opens the most solutions one over par, as
// long as they all need the chapter's idea. Those earn two stars.
func addSpare(c chapter.Chapter, t *task.Task) {
	operators, most := []rules.Cell{rules.Plus}, 0
	if c.Minus {
		operators = append(operators, rules.Minus)
	}
	for _, odds := range rules.Classic().Numbers {
		for _, operator := range operators {
			longer := *t
			longer.Pairs = slices.Concat(t.Pairs[:t.Par], []rules.Pair{{Number: odds.Number, Operator: operator}})
			solutions := slices.Collect(longer.Solutions(t.Par + 1))
			if len(solutions) > most && !slices.ContainsFunc(solutions, func(s []task.Move) bool { return !c.Needs(t, s) }) {
				*t, most = longer, len(solutions)
			}
		}
	}
}

// places returns where a board has blocks of some kind.
func places(board *rules.Board, wanted func(rules.Cell) bool) (found []components.PositionData) {
	for column := range task.Laws.Columns {
		for row := task.Laws.Rows - board.Height(column); row < task.Laws.Rows; row++ {
			if wanted(board.At(column, row)) {
				found = append(found, components.PositionData{Column: column, Row: row})
			}
		}
	}
	return found
}
