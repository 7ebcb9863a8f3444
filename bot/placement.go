package bot

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Placement is where a pair lands.
type Placement = systems.Placement

// placements lists those of the widest board, from the left.
var placements = func() (all []Placement) {
	for column := range rules.MaxColumns - 1 {
		all = append(all, Placement{Column: column}, Placement{Column: column, Flipped: true})
	}
	return all
}()

// indexOf returns p's place in placements.
func indexOf(p Placement) uint8 {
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
