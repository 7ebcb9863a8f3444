package editor

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
)

// Capture takes the board as it comes to rest, the laws, and the pairs that the player can see.
// From a puzzle it also takes what is left of the goal.
func (e Editor) Capture(w *engine.World) (string, error) {
	if !w.Has(systems.Rules) {
		return "", lang.Errorf("only a game of numbers and operators can become a puzzle")
	}
	board := systems.Snapshot(w)
	laws := board.Laws()
	if laws.Columns != task.Columns || laws.Rows != task.Rows {
		return "", lang.Errorf("a puzzle has %d columns and %d rows, and this board has not", task.Columns, task.Rows)
	}
	p := newPart()
	p.Board = board
	p.Board.Resolve()
	pairs := visiblePairs(w)
	if len(pairs) > 0 {
		p.Pairs = pairs
	}
	goal, isPuzzle := e.GoalIn(w)
	if isPuzzle && !goal.MetBy(&p.Board) {
		p.Goal = goal
	}
	_, err := parsePart(p.String())
	if err != nil {
		return "", lang.Errorf("this position holds blocks that a puzzle cannot")
	}
	return p.String(), nil
}

func visiblePairs(w *engine.World) (pairs []rules.Pair) {
	inPlay, ok := systems.PairOf(w)
	if ok {
		pair := rules.Pair{Number: systems.CellOf(inPlay.Left), Operator: systems.CellOf(inPlay.Right)}
		if pair.Operator.IsNumber() { // it has been flipped
			pair.Number, pair.Operator = pair.Operator, pair.Number
		}
		pairs = append(pairs, pair)
	}
	for _, deal := range *engine.The(w, components.Queue) {
		pairs = append(pairs, systems.PairIn(deal))
	}
	return pairs
}
