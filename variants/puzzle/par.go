package puzzle

import (
	"cmp"

	"puyo64/engine"
	"puyo64/variants/puzzle/internal/task"
)

const (
	parLimit = 6 // pairs searched for a par that is not stated
	maxStars = 3
)

// parOf returns a puzzle's par, or 0 if it states none and has no solution within [parLimit]. Only what is shown asks
// for it, so a game that is played again to be checked does not pay for this search.
func parOf(puzzle *task.Task) int {
	if puzzle.Par > 0 {
		return puzzle.Par
	}
	solution, _ := parSearch.shortest(puzzle, parLimit)
	return len(solution)
}

// findFewest notes how many pairs the puzzle needs, now that it is solved. Only a solution shorter than the player's
// is sought, which is an eighth of the work of [parOf] at most, unless theirs is past the limit.
func findFewest(w *engine.World) {
	a := engine.The(w, attempt)
	if a.Puzzle.Par > 0 {
		a.Fewest = min(a.Puzzle.Par, used(w))
		return
	}
	limit := min(used(w)-1, parLimit)
	shorter, _ := parSearch.shortest(&a.Puzzle, limit)
	a.Fewest = len(shorter)
	if a.Fewest == 0 && limit == used(w)-1 {
		a.Fewest = used(w)
	}
	w.Declare(engine.Terms{Searched: positionsWithin(cmp.Or(len(shorter), limit))})
}

// positionsWithin returns the most positions that a search of so many pairs looks at, deepening a pair at a time.
func positionsWithin(pairs int) int {
	total, atDepth, inPass := 0, 1, 0
	for range pairs {
		atDepth *= len(task.Placements)
		inPass += atDepth
		total += inPass
	}
	return total
}
