package puzzle

import (
	"fmt"

	"puyo64/variants/puzzle/internal/task"
)

// Solve returns a shortest solution of a level's Text, using at most limit pairs. A move is
// the blocks as they land and the left one's column from 0, such as "4+@0" or "+4@2".
//
// The error says that no solution exists, that the limit was reached, or that the puzzle
// states a wrong par. Each further pair makes the search eight times as long.
func Solve(level string, limit int) (moves []string, err error) {
	puzzle, err := task.ParseOne(level)
	if err != nil {
		return nil, err
	}
	solution, err := puzzle.Shortest(limit)
	if err != nil {
		return nil, err
	}
	if puzzle.Par > 0 && puzzle.Par != len(solution) {
		return nil, fmt.Errorf("par is %d, but a shortest solution takes %d: %v", puzzle.Par, len(solution), solution)
	}
	for _, move := range solution {
		moves = append(moves, move.String())
	}
	return moves, nil
}
