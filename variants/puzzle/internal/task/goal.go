package task

import (
	"fmt"

	"puyo64/rules"
)

// Kind is what a goal asks for.
type Kind uint8

// The kinds of goal.
const (
	Make       Kind = iota + 1 // Count targets, in any drops
	MakeAtOnce                 // Count targets in one drop, with its cascade
	BringDown                  // no number over the target
	Clear                      // no number at all
	Score                      // Count points, as Classic pays them
)

// Points has what a drop and a target pay toward a [Score] goal.
var Points = rules.Classic()

// Goal is what is left to do.
type Goal struct {
	Kind  Kind
	Count int
	Made  int // targets so far, for a Score goal, whose first pays nothing
}

// After returns what is left to do once a hard drop has made so many targets and left this board.
func (g Goal) After(board *rules.Board, made int) (rest Goal, met bool) {
	switch g.Kind {
	case MakeAtOnce:
		return g, made >= g.Count
	case Make:
		g.Count -= made
	case Score:
		g.Count -= Points.DropPoints + Points.PointsFor(g.Made, made)
		g.Made += made
	}
	return g, g.MetBy(board)
}

// MetBy reports whether nothing is left to do on a board.
func (g Goal) MetBy(board *rules.Board) bool {
	switch g.Kind {
	case BringDown:
		return !holdsOver(board, board.Laws().Target)
	case Clear:
		return !holdsOver(board, 0)
	}
	return g.Count <= 0
}

func holdsOver(board *rules.Board, limit int) bool {
	for _, cell := range Blocks(board) {
		if int(cell) > limit {
			return true
		}
	}
	return false
}

// Text returns the goal as a file has it.
func (g Goal) Text(target int) string {
	switch {
	case g.Kind == BringDown:
		return fmt.Sprintf("nothing over %d", target)
	case g.Kind == Clear:
		return "leave no number"
	case g.Kind == Score:
		return fmt.Sprintf("score %d", g.Count)
	case g.Count == 1:
		return fmt.Sprintf("make %d", target)
	case g.Kind == MakeAtOnce:
		return fmt.Sprintf("make %s %ds in one drop", countWords[g.Count-1], target)
	}
	return fmt.Sprintf("make %s %ds", countWords[g.Count-1], target)
}

func (g Goal) namesTarget() bool { return g.Kind != Clear && g.Kind != Score }
