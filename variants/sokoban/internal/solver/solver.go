// Package solver finds best solutions to small levels by trying every position. It gives the
// built-in levels their par, and lets the tests prove it.
package solver

import (
	"container/heap"
	"slices"

	"puyo64/variants/sokoban/internal/board"
)

// tieBreak is a cost so large that any number of costs of 1 only break ties.
const tieBreak = 1 << 16

// FewestMoves returns a solution in LURD notation with the fewest moves and, among those, the
// fewest pushes. It is empty if there is none. The player may reach 64 cells at most.
func FewestMoves(plan board.Board) string { return solve(plan, tieBreak, tieBreak+1) }

// FewestPushes is like [FewestMoves], but puts pushes first.
func FewestPushes(plan board.Board) string { return solve(plan, 1, tieBreak+1) }

// state is a position. Cells are bits, numbered as in its maze.
type state struct {
	boxes  uint64
	player int
}

// node is a way to reach a state.
type node struct {
	state
	cost   int
	letter byte
	before *node
}

// solve is Dijkstra's search.
func solve(plan board.Board, walkCost, pushCost int) string {
	m, start := newMaze(plan)
	open := &frontier{{state: start}}
	cheapest := map[state]int{start: 0}
	for open.Len() > 0 {
		from := heap.Pop(open).(*node)
		if from.boxes == m.goals {
			return from.path()
		}
		for way := range board.Steps {
			to, ok := m.step(from.state, way)
			cost, letter := from.cost+walkCost, "lurd"[way]
			if to.boxes != from.boxes {
				cost, letter = from.cost+pushCost, "LURD"[way]
			}
			known, seen := cheapest[to]
			if ok && (!seen || cost < known) {
				cheapest[to] = cost
				heap.Push(open, &node{to, cost, letter, from})
			}
		}
	}
	return ""
}

func (n *node) path() string {
	var letters []byte
	for ; n.before != nil; n = n.before {
		letters = append(letters, n.letter)
	}
	slices.Reverse(letters)
	return string(letters)
}

// frontier is a heap, with the cheapest node on top.
type frontier []*node

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(n any)        { *f = append(*f, n.(*node)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
