package chapter

import (
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
)

// mergeAppeal is how much likelier the model player is to pick a drop that merges something.
const mergeAppeal = 3

// Difficulty returns how many tries a model player needs, on average, to solve a puzzle in
// its par. That player plans nothing: it takes a drop that meets the goal, which the ghost
// gives away, and otherwise picks one at random, leaning toward those that merge.
func Difficulty(t *task.Task) float64 {
	return 1 / chance(&t.Board, t.Goal, t.Pairs[:t.Par])
}

func chance(board *rules.Board, goal task.Goal, pairs []rules.Pair) float64 {
	if len(pairs) == 0 || board.ToppedOut() {
		return 0
	}
	var wins, weights float64
	for _, at := range task.Placements {
		next := *board
		outcome := task.Play(&next, pairs[0], at)
		rest, met := goal.After(&next, outcome.Vanished)
		if met {
			return 1
		}
		weight := 1.0
		if outcome.Waves > 0 {
			weight = mergeAppeal
		}
		wins += weight * chance(&next, rest, pairs[1:])
		weights += weight
	}
	return wins / weights
}
