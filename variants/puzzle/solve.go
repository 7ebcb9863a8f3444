package puzzle

import (
	"fmt"

	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/variants/puzzle/internal/words"
)

// Solve returns a shortest solution of a level's Text, using at most limit pairs. A move is
// the blocks as they land and the left one's column from 0, such as "4+@0" or "+4@2".
//
// The error says that no solution exists, that the limit was reached, or that the puzzle
// states a wrong par. Each further pair makes the search eight times as long.
func Solve(level string, limit int) (moves []string, err error) {
	puzzle, solution, err := prove(level, limit)
	return puzzle.Spell(solution), err
}

// AnswerKey is [Solve] in words: the goal, and then a sentence for each move with the sums that
// it makes. Columns are counted from 1, as on the screen.
func AnswerKey(level string, limit int) (sentences []string, err error) {
	puzzle, solution, err := prove(level, limit)
	if err != nil {
		return nil, err
	}
	sentences = []string{words.Goal(&puzzle).String()}
	for i, move := range words.Moves(&puzzle, solution) {
		sentences = append(sentences, fmt.Sprintf("%d. %v", i+1, move))
	}
	return sentences, nil
}

func prove(level string, limit int) (task.Task, []systems.Placement, error) {
	puzzle, err := task.ParseOne(level)
	if err != nil {
		return puzzle, nil, err
	}
	solution, err := puzzle.Shortest(limit)
	if err == nil && puzzle.Par > 0 && puzzle.Par != len(solution) {
		moves := puzzle.Spell(solution)
		err = fmt.Errorf("par is %d, but a shortest solution takes %d: %v", puzzle.Par, len(solution), moves)
		return puzzle, nil, err
	}
	return puzzle, solution, err
}
