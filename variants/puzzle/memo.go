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

// memoSize is far more answers than a server has players, so that none is forgotten between a player's search and
// the hint that shows it.
const memoSize = 2000

// memo remembers the answers to the latest searches.
type memo struct {
	lock    sync.Mutex
	answers map[string]answer // by the identity of the puzzle and the limit
	order   []string          // the identities, the oldest first
}

func identityOf(puzzle *task.Task, limit int) string {
	return fmt.Sprint(puzzle.Identity(), puzzle.Goal, limit)
}

// shortest is [task.Task.Shortest].
func (m *memo) shortest(puzzle *task.Task, limit int) ([]systems.Placement, error) {
	found, known := m.recall(puzzle, limit)
	if !known {
		found = m.search(puzzle, limit, func() bool { return true })
	}
	return found.solution, found.err
}

func (m *memo) recall(puzzle *task.Task, limit int) (found answer, known bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	found, known = m.answers[identityOf(puzzle, limit)]
	return found, known
}

// search remembers its answer, unless keepGoing has called it off. Once that is false it must stay so.
// No lock is held meanwhile, so that one player's search holds up no other's.
func (m *memo) search(puzzle *task.Task, limit int, keepGoing func() bool) answer {
	solution, err := puzzle.ShortestWhile(limit, keepGoing)
	found := answer{solution: solution, err: err}
	if keepGoing() {
		m.remember(identityOf(puzzle, limit), found)
	}
	return found
}

func (m *memo) remember(identity string, found answer) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.answers == nil {
		m.answers = map[string]answer{}
	}
	_, known := m.answers[identity]
	m.answers[identity] = found
	if !known {
		m.order = append(m.order, identity)
	}
	if len(m.order) > memoSize {
		delete(m.answers, m.order[0])
		m.order = m.order[1:]
	}
}
