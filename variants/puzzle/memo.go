package puzzle

import (
	"fmt"
	"sync"

	"puyo64/variants/puzzle/internal/task"
)

// A hard search takes a good part of a second, and is asked for again by each repeat of a held
// hint key and each restart. The answer depends on the puzzle alone, so every game can share it.
var hintSearch, parSearch memo

// memo remembers the answer to the last search.
type memo struct {
	lock     sync.Mutex
	identity string
	solution []task.Move
	err      error
}

// shortest is [task.Task.Shortest]. A memo is always given the same limit.
func (m *memo) shortest(puzzle *task.Task, limit int) ([]task.Move, error) {
	identity := fmt.Sprint(puzzle.Identity(), puzzle.Goal)
	m.lock.Lock()
	defer m.lock.Unlock()
	if identity != m.identity {
		m.identity = identity
		m.solution, m.err = puzzle.Shortest(limit)
	}
	return m.solution, m.err
}
