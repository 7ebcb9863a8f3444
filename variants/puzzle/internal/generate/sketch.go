package main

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
	maxNumber  = 120
	tuneRounds = 6
)

// sketcher draws random boards. Few of them could make 64 by luck, so it plays a line first
// and then tunes a number until that line comes out right.
type sketcher struct {
	random *engine.Rand
	minus  bool
}

func (s sketcher) sketch(r recipe) (task.Task, []task.Move) {
	t := task.Task{Goal: r.goal, Par: r.par, Board: s.board()}
	line, board := make([]task.Move, r.par), t.Board
	for i := range line {
		t.Pairs = append(t.Pairs, rules.Pair{Number: 2 << s.random.Intn(3), Operator: s.operator()})
		if board.ToppedOut() {
			return t, nil
		}
		line[i] = s.move(&board, t.Pairs[i], i == r.par-1)
		line[i].Play(&board)
	}
	s.tune(&t, line)
	return t, line
}

func (s sketcher) board() rules.Board {
	board := rules.NewBoard(task.Laws)
	for range 1 + s.random.Intn(maxBlocks) {
		next, column := board, s.random.Intn(task.Laws.Columns)
		task.Stack(&next, column, s.block())
		if next.Height(column) <= maxHeight && len(next.Wave(nil)) == 0 {
			board = next
		}
	}
	return board
}

func (s sketcher) block() rules.Cell {
	switch roll := s.random.Intn(20); {
	case roll == 0:
		return rules.Dead
	case roll < 9:
		return s.operator()
	case roll < 11 && s.minus:
		return rules.Cell(66 + 2*s.random.Intn(12))
	}
	return rules.Cell(2 + 2*s.random.Intn(16))
}

func (s sketcher) operator() rules.Cell {
	if s.minus && s.random.Intn(5) < 2 {
		return rules.Minus
	}
	return rules.Plus
}

// move picks any placement or, for the last pair and for some others, the longest cascade.
func (s sketcher) move(board *rules.Board, pair rules.Pair, last bool) task.Move {
	first := s.random.Intn(task.Placements)
	best, most := task.Placement(pair, first), 0
	if !last && s.random.Intn(3) > 0 {
		return best
	}
	for n := range task.Placements {
		next, move := *board, task.Placement(pair, (first+n)%task.Placements)
		if waves := move.Play(&next).Waves; waves > most {
			best, most = move, waves
		}
	}
	return best
}

// tune shifts a number by what some result lacks, and keeps each shift that makes one more 64.
func (s sketcher) tune(t *task.Task, line []task.Move) {
	story := chapter.Replay(t, line)
	for range tuneRounds {
		runs := slices.Concat(slices.Concat(story.Drops...)...)
		numbers := places(&t.Board, rules.Cell.IsNumber)
		if story.Met || len(runs) == 0 || len(numbers) == 0 {
			return
		}
		run := runs[max(s.random.Intn(len(runs)), s.random.Intn(len(runs)))] // later ones gather more
		at, tuned := numbers[s.random.Intn(len(numbers))], *t
		value := int(t.Board.At(at.Column, at.Row)) + (task.Laws.Target-run.Result)*(1-2*s.random.Intn(2))
		if value <= 0 || value > maxNumber || value == task.Laws.Target {
			continue
		}
		tuned.Board.Set(at.Column, at.Row, rules.Cell(value))
		if next := chapter.Replay(&tuned, line); next.Made > story.Made {
			*t, story = tuned, next
		}
	}
}
