package task

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"puyo64/rules"
	"puyo64/systems"
)

// ErrNoSolution says that every line of play has been tried.
var ErrNoSolution = errors.New("no solution exists")

// LimitError is a search that gave up after so many pairs, with more in the queue.
type LimitError int

func (e LimitError) Error() string {
	return fmt.Sprintf("search limit reached: no solution within the first %d of its pairs", int(e))
}

// Shortest returns a shortest solution, which is a placement for each pair in turn, of no more than limit pairs.
// Its error is [ErrNoSolution] or a [LimitError]. Each further pair makes the search eight times as long.
func (t *Task) Shortest(limit int) ([]systems.Placement, error) {
	return t.ShortestWhile(limit, func() bool { return true })
}

// ShortestWhile is [Task.Shortest] for a search that can be called off. It asks keepGoing every few
// thousand drops, and its answer means nothing once that has said no.
func (t *Task) ShortestWhile(limit int, keepGoing func() bool) ([]systems.Placement, error) {
	for length := 1; length <= min(limit, len(t.Pairs)); length++ {
		for solution := range t.solutions(length, keepGoing) {
			return t.plainest(solution), nil
		}
	}
	return nil, t.unsolved(limit)
}

// plainest returns, for a puzzle that asks a fact, a solution as short as the given one with the fewest flips. Its
// player is thinking about sums, and a needless flip in a hint or an answer key would puzzle them.
func (t *Task) plainest(solution []systems.Placement) []systems.Placement {
	if t.Fact.IsZero() || len(solution) > stretch {
		return solution
	}
	for other := range t.Solutions(len(solution)) {
		if flips(other) < flips(solution) {
			solution = other
		}
	}
	return solution
}

func flips(line []systems.Placement) (count int) {
	for _, at := range line {
		if at.Flipped {
			count++
		}
	}
	return count
}

func (t *Task) unsolved(limit int) error {
	if len(t.Pairs) > limit {
		return LimitError(limit)
	}
	return ErrNoSolution
}

// Solutions yields each line of play that first meets the goal with pair number length.
func (t *Task) Solutions(length int) iter.Seq[[]systems.Placement] {
	return t.solutions(length, func() bool { return true })
}

// Survey is [Task.ShortestWhile], and also counts the shortest solutions.
func (t *Task) Survey(limit int, keepGoing func() bool) (first []systems.Placement, count int, err error) {
	for length := 1; length <= min(limit, len(t.Pairs)); length++ {
		for solution := range t.solutions(length, keepGoing) {
			if count == 0 {
				first = solution
			}
			count++
		}
		if count > 0 {
			return first, count, nil
		}
	}
	return nil, 0, t.unsolved(limit)
}

func (t *Task) solutions(length int, keepGoing func() bool) iter.Seq[[]systems.Placement] {
	return func(yield func([]systems.Placement) bool) {
		s := search{pairs: t.Pairs, keepGoing: keepGoing, yield: yield}
		s.line = make([]systems.Placement, length)
		s.boards = make([]rules.Board, length)
		s.from(&t.Board, t.Goal, 0)
	}
}

// stretch is how many moves deep a search goes without asking whether to keepGoing.
const stretch = 4

type search struct {
	pairs     []rules.Pair
	line      []systems.Placement
	boards    []rules.Board // after each move of the line; as locals they would each be allocated
	keepGoing func() bool
	yield     func([]systems.Placement) bool
}

// from tries each way to go on after so many moves, and reports whether more are wanted.
func (s *search) from(board *rules.Board, goal Goal, moves int) (wanted bool) {
	left := len(s.line) - moves
	if left == stretch && !s.keepGoing() {
		return false
	}
	wanted = true
	next := &s.boards[moves]
	for n := 0; n < len(Placements) && wanted; n++ {
		s.line[moves] = Placements[n]
		*next = *board
		outcome := Play(next, s.pairs[moves], s.line[moves])
		rest, met := goal, false
		if outcome.Waves > 0 || goal.Kind == Score { // otherwise nothing has changed for the goal
			rest, met = goal.After(next, outcome.Vanished)
		}
		switch {
		case met && left == 1:
			wanted = s.yield(slices.Clone(s.line))
		case !met && left > 1 && !next.ToppedOut():
			wanted = s.from(next, rest, moves+1)
		}
	}
	return wanted
}
