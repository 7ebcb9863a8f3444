package chapter

import (
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
)

// bend is one rule changed to what a newcomer might expect.
type bend uint8

const (
	straight       bend = iota
	pairsStayLevel      // the half over a hole is propped up by dead blocks
	minusAdds
	leftToRight
	columnsFirst
)

// Story is what a line of play did.
type Story struct {
	Drops []Drop // up to the one that met the goal or topped out
	End   rules.Board
	Made  int // 64s
	Met   bool
}

// Drop is the waves of merges that one pair set off.
type Drop [][]rules.Run

// LongestCascade returns the most waves that any one drop set off.
func (s Story) LongestCascade() (waves int) {
	for _, drop := range s.Drops {
		waves = max(waves, len(drop))
	}
	return waves
}

// Replay plays moves by the real rules.
func Replay(t *task.Task, moves []task.Move) Story { return straight.replay(t, moves) }

func (b bend) replay(t *task.Task, moves []task.Move) Story {
	story, goal := Story{End: t.Board}, t.Goal
	for board := &story.End; len(moves) > 0 && !story.Met && !board.ToppedOut(); moves = moves[1:] {
		var drop Drop
		made := 0
		b.land(board, moves[0])
		for wave := b.wave(board); len(wave) > 0; wave = b.wave(board) {
			drop, made = append(drop, wave), made+board.Merge(wave).Vanished
			board.Settle()
		}
		story.Drops, story.Made = append(story.Drops, drop), story.Made+made
		goal, story.Met = goal.After(board, made)
	}
	return story
}

func (b bend) land(board *rules.Board, move task.Move) {
	level := max(board.Height(move.Column), board.Height(move.Column+1))
	left, right := move.Halves()
	for i, cell := range [2]rules.Cell{left, right} {
		for b == pairsStayLevel && board.Height(move.Column+i) < level {
			task.Stack(board, move.Column+i, rules.Dead)
		}
		task.Stack(board, move.Column+i, cell)
	}
}

func (b bend) wave(board *rules.Board) []rules.Run {
	if b == columnsFirst {
		if runs := runsInColumns(board); len(runs) > 0 {
			return runs
		}
	}
	wave := board.Wave(nil)
	if b == leftToRight || b == minusAdds {
		for i := range wave {
			wave[i].Result = b.inReadingOrder(board, wave[i])
		}
	}
	return wave
}

// runsInColumns looks at each column alone, where no row can come first.
func runsInColumns(board *rules.Board) (runs []rules.Run) {
	for column := range task.Laws.Columns {
		alone := rules.NewBoard(task.Laws)
		for row := range task.Laws.Rows {
			alone.Set(column, row, board.At(column, row))
		}
		runs = alone.Wave(runs)
	}
	return runs
}

func (b bend) inReadingOrder(board *rules.Board, run rules.Run) int {
	read := func(i int) rules.Cell {
		if run.Vertical {
			i = run.Length - 1 - i
		}
		return board.At(run.Cell(i))
	}
	total := read(0)
	for i := 1; i < run.Length; i += 2 {
		if next := read(i + 1); read(i) == rules.Minus && b != minusAdds {
			total = max(total-next, next-total)
		} else {
			total += next
		}
	}
	return int(total)
}
