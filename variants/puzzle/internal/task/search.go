package task

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"puyo64/rules"
)

// ErrNoSolution says that every line of play has been tried.
var ErrNoSolution = errors.New("no solution exists")

// LimitError is a search that gave up after so many pairs, with more in the queue.
type LimitError int

func (e LimitError) Error() string {
	return fmt.Sprintf("search limit reached: no solution within the first %d of its pairs", int(e))
}

// Shortest returns a shortest solution that uses no more than limit pairs. Its error is
// [ErrNoSolution] or a [LimitError]. Each further pair makes the search eight times as long.
func (t *Task) Shortest(limit int) ([]Move, error) {
	for length := 1; length <= min(limit, len(t.Pairs)); length++ {
		for solution := range t.Solutions(length) {
			return solution, nil
		}
	}
	if len(t.Pairs) > limit {
		return nil, LimitError(limit)
	}
	return nil, ErrNoSolution
}

// Solutions yields each line of play that first meets the goal with pair number length.
func (t *Task) Solutions(length int) iter.Seq[[]Move] {
	return func(yield func([]Move) bool) {
		s := search{pairs: t.Pairs, line: make([]Move, length), boards: make([]rules.Board, length), yield: yield}
		s.from(&t.Board, t.Goal, 0)
	}
}

type search struct {
	pairs  []rules.Pair
	line   []Move
	boards []rules.Board // after each move of the line; as locals they would each be allocated
	yield  func([]Move) bool
}

// from tries each way to go on after so many moves, and reports whether more are wanted.
func (s *search) from(board *rules.Board, goal Goal, moves int) bool {
	last, next := moves == len(s.line)-1, &s.boards[moves]
	for n := range Placements {
		s.line[moves] = Placement(s.pairs[moves], n)
		*next = *board
		rest, met := goal, false
		if outcome := s.line[moves].Play(next); outcome.Waves > 0 { // only a merge can meet a goal
			rest, met = goal.After(next, outcome.Vanished)
		}
		if last && met && !s.yield(slices.Clone(s.line)) {
			return false
		}
		if !last && !met && !next.ToppedOut() && !s.from(next, rest, moves+1) {
			return false
		}
	}
	return true
}
