package compose

import (
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

const (
	maxBlocks  = 10
	maxHeight  = 4
	tuneRounds = 6
)

// isSmall reports whether the puzzle is one for small numbers, odd ones too.
func (r Recipe) isSmall() bool { return r.Chapter.Products || r.Laws.Target != task.Usual.Target }

func (r Recipe) pairNumbers() []rules.Cell {
	if !r.isSmall() {
		return []rules.Cell{2, 4, 8}
	}
	numbers := []rules.Cell{2, 3, 4, 5, 6, 8}
	return slices.DeleteFunc(numbers, func(n rules.Cell) bool { return int(n) == r.Laws.Target })
}

func (r Recipe) operators() []rules.Cell {
	switch {
	case r.Chapter.Products:
		return []rules.Cell{rules.Plus, rules.Minus, rules.Times, rules.Divide}
	case r.Chapter.Minus:
		return []rules.Cell{rules.Plus, rules.Minus}
	}
	return []rules.Cell{rules.Plus}
}

// sketcher draws random boards. Few of them could make the target by luck, so it plays a line
// first and then tunes a number until that line comes out right.
type sketcher struct {
	Recipe
	random *engine.Rand
}

func (s sketcher) pick(cells []rules.Cell) rules.Cell { return cells[s.random.Intn(len(cells))] }

func (s sketcher) sketch() (task.Task, []task.Move) {
	t := task.Task{Goal: s.Goal, Par: s.Par, Board: s.board()}
	line := make([]task.Move, s.Par)
	board := t.Board
	for i := range line {
		t.Pairs = append(t.Pairs, rules.Pair{Number: s.pick(s.pairNumbers()), Operator: s.operator()})
		if board.ToppedOut() {
			return t, nil
		}
		line[i] = s.move(&board, t.Pairs[i], i == s.Par-1)
		line[i].Play(&board)
	}
	s.tune(&t, line)
	return t, line
}

func (s sketcher) board() rules.Board {
	board := rules.NewBoard(s.Laws)
	for range 1 + s.random.Intn(maxBlocks) {
		next := board
		column := s.random.Intn(task.Columns)
		task.Stack(&next, column, s.block())
		if next.Height(column) <= maxHeight && len(next.Wave(nil)) == 0 {
			board = next
		}
	}
	return board
}

func (s sketcher) block() rules.Cell {
	roll := s.random.Intn(20)
	switch {
	case roll == 0:
		return rules.Dead
	case roll < 9:
		return s.operator()
	case s.isSmall():
		return rules.Cell(2 + s.random.Intn(11))
	case roll < 11 && s.Chapter.Minus:
		return rules.Cell(66 + 2*s.random.Intn(12))
	}
	return rules.Cell(2 + 2*s.random.Intn(16))
}

func (s sketcher) operator() rules.Cell {
	switch {
	case s.Chapter.Products:
		return s.pick([]rules.Cell{rules.Plus, rules.Minus, rules.Times, rules.Times, rules.Divide, rules.Divide})
	case s.Chapter.Minus && s.random.Intn(5) < 2:
		return rules.Minus
	}
	return rules.Plus
}

// move picks any placement or, for the last pair and for some others, the longest cascade.
func (s sketcher) move(board *rules.Board, pair rules.Pair, last bool) task.Move {
	first := s.random.Intn(task.Placements)
	best := task.Placement(pair, first)
	if !last && s.random.Intn(3) > 0 {
		return best
	}
	most := 0
	for n := range task.Placements {
		next := *board
		move := task.Placement(pair, (first+n)%task.Placements)
		waves := move.Play(&next).Waves
		if waves > most {
			best = move
			most = waves
		}
	}
	return best
}

// tune shifts a number by what some result lacks, and keeps each shift that makes one more target.
func (s sketcher) tune(t *task.Task, line []task.Move) {
	story := chapter.Replay(t, line)
	for range tuneRounds {
		runs := slices.Concat(slices.Concat(story.Drops...)...)
		numbers := places(&t.Board, rules.Cell.IsNumber)
		if story.Met || len(runs) == 0 || len(numbers) == 0 {
			return
		}
		run := runs[max(s.random.Intn(len(runs)), s.random.Intn(len(runs)))] // later ones gather more
		at := numbers[s.random.Intn(len(numbers))]
		value := s.shifted(int(t.Board.At(at.Column, at.Row)), run.Result)
		if value <= 0 || value > s.Laws.Target*15/8 || value == s.Laws.Target {
			continue
		}
		tuned := *t
		tuned.Board.Set(at.Column, at.Row, rules.Cell(value))
		next := chapter.Replay(&tuned, line)
		if next.Made > story.Made {
			*t = tuned
			story = next
		}
	}
}

// shifted guesses what a number would have to be for a result that it has a part in to be the target.
func (s sketcher) shifted(number, result int) int {
	if s.Chapter.Products && result > 0 && s.random.Intn(2) == 0 {
		return number * s.Laws.Target / result
	}
	sign := 1 - 2*s.random.Intn(2)
	return number + sign*(s.Laws.Target-result)
}
