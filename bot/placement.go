package bot

import (
	"fmt"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Placement is where a pair lands.
type Placement struct {
	Column  int  // of the left block
	Flipped bool // the operator is on the left
}

// PlacementOf returns where the pair in play would land if it were dropped now.
func PlacementOf(pair systems.Pair) Placement {
	return Placement{Column: pair.At().Column, Flipped: systems.CellOf(pair.Left).IsOperator()}
}

// Blocks returns the halves of a pair as they lie.
func (p Placement) Blocks(pair rules.Pair) (left, right rules.Cell) {
	if p.Flipped {
		return pair.Operator, pair.Number
	}
	return pair.Number, pair.Operator
}

// Text spells a pair as it lies, with the column of its left block, as in "8+@2" or "+8@0".
func (p Placement) Text(pair rules.Pair) string {
	left, right := p.Blocks(pair)
	return fmt.Sprintf("%v%v@%d", left, right, p.Column)
}

// keyFrom returns the next key on the way to p. It flips first, then slides, then drops.
func (p Placement) keyFrom(now Placement) engine.Action {
	switch {
	case now.Flipped != p.Flipped:
		return engine.Flip
	case now.Column < p.Column:
		return engine.Right
	case now.Column > p.Column:
		return engine.Left
	}
	return engine.Drop
}

// placements lists those of the widest board, from the left.
var placements = func() (all []Placement) {
	for column := range rules.MaxColumns - 1 {
		all = append(all, Placement{Column: column}, Placement{Column: column, Flipped: true})
	}
	return all
}()

// index returns p's place in placements.
func (p Placement) index() uint8 {
	if p.Flipped {
		return uint8(2*p.Column + 1)
	}
	return uint8(2 * p.Column)
}

func placementsOn(board *rules.Board) []Placement {
	return placements[:2*(board.Laws().Columns-1)]
}

// Landing returns the placement of a pair that landed in this tick, or false if none did.
func Landing(w *engine.World) (Placement, bool) {
	for _, event := range w.Events() {
		if event.Kind != engine.Landed {
			continue
		}
		left := w.Entry(event.Entity)
		if left != nil {
			column := components.Position.Get(left).Column
			return Placement{Column: column, Flipped: systems.CellOf(left).IsOperator()}, true
		}
	}
	return Placement{}, false
}
