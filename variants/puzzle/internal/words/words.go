// Package words says a puzzle's goal and laws to the player.
package words

import (
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// Goal says a puzzle's goal in full.
func Goal(puzzle *task.Task) lang.Phrase {
	goal := puzzle.Goal
	switch {
	case goal.Kind == task.BringDown:
		return lang.Phrasef("Leave no number over %d.", puzzle.Target())
	case goal.Kind == task.Clear:
		return lang.Phrasef("Leave no number on the board.")
	case goal.Kind == task.Score:
		return lang.Phrasef("Score %d points.", goal.Count)
	case goal.Count == 1:
		return lang.Phrasef("Make %d.", puzzle.Target())
	case goal.Kind == task.MakeAtOnce && goal.Count == 2:
		return lang.Phrasef("Make %d twice with one drop.", puzzle.Target())
	case goal.Kind == task.MakeAtOnce:
		return lang.Phrasef("Make %d with one drop, %d times over.", puzzle.Target(), goal.Count)
	case goal.Count == 2:
		return lang.Phrasef("Make %d twice.", puzzle.Target())
	}
	return lang.Phrasef("Make %d, %d times over.", puzzle.Target(), goal.Count)
}

// GoalPanel says the goal in words that are short enough for a small phone.
func GoalPanel(b *view.Board, puzzle *task.Task) view.Panel {
	goal := puzzle.Goal
	panel := view.Panel{Label: b.Say("Goal")}
	if goal.Kind == task.MakeAtOnce {
		panel.Label = b.Say("In one drop")
	}
	switch {
	case goal.Kind == task.BringDown:
		panel.Value = b.Say("None over %d", puzzle.Target())
	case goal.Kind == task.Clear:
		panel.Value = b.Say("No numbers")
		panel.Note = b.Say("%d vanishes", puzzle.Target())
	case goal.Kind == task.Score:
		panel.Value = b.Say("Score %d", goal.Count)
	case goal.Count == 1:
		panel.Value = b.Say("Make %d", puzzle.Target())
	case goal.Count == 2:
		panel.Value = b.Say("%d twice", puzzle.Target())
	default:
		panel.Value = b.Say("%d, %d times", puzzle.Target(), goal.Count)
	}
	return panel
}

// Rules names what laws do with a result at the target or over it.
func Rules(laws rules.Laws) lang.Phrase {
	switch {
	case laws.OverDies && laws.Sweeps:
		return lang.Phrasef("As Endless")
	case laws.OverDies:
		return lang.Phrasef("Over %d dies", laws.Target)
	case laws.Sweeps:
		return lang.Phrasef("%d sweeps", laws.Target)
	}
	return lang.Phrasef("As Classic")
}

// Block returns what is written on a number or an operator.
func Block(cell rules.Cell) string {
	operator, isOperator := task.Usual.Operator(cell)
	if isOperator {
		return operator.String()
	}
	return cell.String()
}

// Moves says where each pair of a solution goes, and the sums that it makes. Columns are counted from 1.
func Moves(puzzle *task.Task, solution []systems.Placement) (moves []lang.Phrase) {
	board := puzzle.Board
	for i, at := range solution {
		outcome := lang.Phrasef("nothing merges")
		for j, sum := range task.Narrate(&board, puzzle.Pairs[i], at) {
			if j == 0 {
				outcome = lang.Phrasef("%s", sum)
			} else {
				outcome = lang.Phrasef("%s, then %s", outcome, sum)
			}
		}
		left, right := at.Blocks(puzzle.Pairs[i])
		moves = append(moves, lang.Phrasef("Drop the %s in column %d and the %s in column %d: %s.",
			Block(left), at.Column+1, Block(right), at.Column+2, outcome))
	}
	return moves
}
