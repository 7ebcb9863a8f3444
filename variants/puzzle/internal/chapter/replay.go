package chapter

import (
	"slices"

	"puyo64/rules"
	"puyo64/systems"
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
	productsAdd // times and division are taken for plus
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
func Replay(t *task.Task, moves []systems.Placement) Story { return straight.replay(t, moves) }

func (b bend) replay(t *task.Task, moves []systems.Placement) Story {
	story := Story{End: t.Board}
	goal := t.Goal
	for i, move := range moves {
		if story.Met || story.End.ToppedOut() {
			break
		}
		drop, made := b.play(&story.End, t.Pairs[i], move)
		story.Drops = append(story.Drops, drop)
		story.Made += made
		goal, story.Met = goal.After(&story.End, made)
	}
	return story
}

func (b bend) play(board *rules.Board, pair rules.Pair, move systems.Placement) (drop Drop, made int) {
	b.land(board, pair, move)
	for wave := b.wave(board); len(wave) > 0; wave = b.wave(board) {
		drop = append(drop, wave)
		made += board.Merge(wave).Vanished
		board.Settle()
	}
	return drop, made
}

func (b bend) land(board *rules.Board, pair rules.Pair, move systems.Placement) {
	level := max(board.Height(move.Column), board.Height(move.Column+1))
	left, right := move.Blocks(pair)
	for i, cell := range [2]rules.Cell{left, right} {
		for b == pairsStayLevel && board.Height(move.Column+i) < level {
			task.Stack(board, move.Column+i, rules.Dead)
		}
		task.Stack(board, move.Column+i, cell)
	}
}

func (b bend) wave(board *rules.Board) []rules.Run {
	if b == columnsFirst {
		runs := runsInColumns(board)
		if len(runs) > 0 {
			return runs
		}
	}
	wave := board.Wave(nil)
	for i, run := range wave {
		switch b {
		case leftToRight:
			wave[i].Result = fromTheLeft(board.Laws(), task.Reading(board, run))
		case minusAdds:
			wave[i].Result = withPlusFor(board.Laws(), task.Reading(board, run), rules.Minus)
		case productsAdd:
			wave[i].Result = withPlusFor(board.Laws(), task.Reading(board, run), rules.Times, rules.Divide)
		}
	}
	return wave
}

// runsInColumns looks at each column alone, where no row can come first.
func runsInColumns(board *rules.Board) (runs []rules.Run) {
	for column := range task.Columns {
		alone := rules.NewBoard(board.Laws())
		for row := range task.Rows {
			alone.Set(column, row, board.At(column, row))
		}
		runs = alone.Wave(runs)
	}
	return runs
}

func fromTheLeft(laws rules.Laws, cells []rules.Cell) int {
	total := int(cells[0])
	for i := 1; i < len(cells); i += 2 {
		operator, _ := laws.Operator(cells[i])
		total, _ = operator.Apply(total, int(cells[i+1]))
	}
	return total
}

func withPlusFor(laws rules.Laws, cells []rules.Cell, operators ...rules.Cell) int {
	for i, cell := range cells {
		if slices.Contains(operators, cell) {
			cells[i] = rules.Plus
		}
	}
	result, _ := laws.Evaluate(cells)
	return result
}
