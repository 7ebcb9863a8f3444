package puzzle

import (
	"fmt"
	"sync"

	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
)

// A hard search takes a good part of a second, and is asked for again by each repeat of a held
// hint key and each restart. The answer depends on the puzzle alone, so every game can share it.
var hintSearch, parSearch memo

// answer is what [task.Task.Shortest] returns.
type answer struct {
	solution []systems.Placement
	err      error
}

// memo remembers the answer to the last search. It is always given the same limit.
type memo struct {
	lock     sync.Mutex
	identity string
	answer
}

func identityOf(puzzle *task.Task) string { return fmt.Sprint(puzzle.Identity(), puzzle.Goal) }

// shortest is [task.Task.Shortest].
func (m *memo) shortest(puzzle *task.Task, limit int) ([]systems.Placement, error) {
	found, known := m.recall(puzzle)
	if !known {
		found = m.search(puzzle, limit, func() bool { return true })
	}
	return found.solution, found.err
}

func (m *memo) recall(puzzle *task.Task) (found answer, known bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.answer, m.identity == identityOf(puzzle)
}

// search remembers its answer, unless goOn has called it off. Once that is false it must stay so.
// No lock is held meanwhile, so that one player's search holds up no other's.
func (m *memo) search(puzzle *task.Task, limit int, goOn func() bool) answer {
	solution, err := puzzle.ShortestWhile(limit, goOn)
	found := answer{solution: solution, err: err}
	if goOn() {
		m.lock.Lock()
		defer m.lock.Unlock()
		m.identity = identityOf(puzzle)
		m.answer = found
	}
	return found
}
