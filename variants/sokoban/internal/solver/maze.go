package solver

import (
	"slices"

	"puyo64/variants/sokoban/internal/board"
)

// wall is the neighbour of a cell that has none.
const wall = -1

// maze is a level's inside, with its cells numbered from 0.
type maze struct {
	next    [][len(board.Steps)]int
	goals   uint64
	corners uint64 // with no goal, where a box would stay for ever
}

func newMaze(plan board.Board) (m maze, start state) {
	var inside []board.Place
	for at, cell := range plan.All() {
		if cell.Has(board.Inside) {
			inside = append(inside, at)
		}
	}
	if len(inside) > 64 {
		panic("solver: the level has more than 64 cells")
	}
	m.next = make([][len(board.Steps)]int, len(inside))
	for i, at := range inside {
		for way, step := range board.Steps {
			m.next[i][way] = slices.Index(inside, board.Next(at, step))
		}
		cell := plan.At(at)
		if cell.Has(board.Goal) {
			m.goals |= 1 << i
		} else if plan.Cornered(at) {
			m.corners |= 1 << i
		}
		if cell.Has(board.Box) {
			start.boxes |= 1 << i
		}
		if cell.Has(board.Player) {
			start.player = i
		}
	}
	return m, start
}

// step returns the state one step on, unless that is blocked or hopeless.
func (m maze) step(from state, way int) (to state, ok bool) {
	to = state{from.boxes, m.next[from.player][way]}
	if to.player == wall || from.boxes&(1<<to.player) == 0 {
		return to, to.player != wall
	}
	beyond := m.next[to.player][way]
	if beyond == wall || (from.boxes|m.corners)&(1<<beyond) != 0 {
		return to, false
	}
	to.boxes ^= 1<<to.player | 1<<beyond
	return to, true
}
