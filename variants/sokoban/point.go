package sokoban

import (
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

// point walks to a cell by a shortest way round the crates, or pushes a crate next to the
// keeper. Every step counts, so nothing moves until the player commits.
func point(w *engine.World, at view.Point, commit bool) []engine.Action {
	if !commit || at.X < 0 || at.Y < 0 {
		return nil
	}
	from := placeOf(w.First(keeper))
	to := board.Place{Column: at.X / view.Unit, Row: at.Y / view.Unit}
	for way, action := range actions {
		if heading(way).from(from) == to {
			return []engine.Action{action}
		}
	}
	return route(w, from, to)
}

// route returns the presses of one walk, or nil if there is no way.
func route(w *engine.World, from, to board.Place) (presses []engine.Action) {
	onward := waysTo(w, to)
	_, found := onward[from]
	if !found {
		return nil
	}
	for at := from; at != to; {
		way := onward[at]
		at = way.from(at)
		if at != to {
			presses = append(presses, joinStep)
		}
		presses = append(presses, actions[way])
	}
	return presses
}

// waysTo searches outward from a goal, so that each cell that leads to it learns its first step.
func waysTo(w *engine.World, goal board.Place) map[board.Place]heading {
	if !isFree(w, goal) {
		return nil
	}
	onward := map[board.Place]heading{goal: south} // the goal's own heading is never used
	for queue := []board.Place{goal}; len(queue) > 0; queue = queue[1:] {
		for way := range heading(len(actions)) {
			next := way.from(queue[0])
			_, seen := onward[next]
			if !seen && isFree(w, next) {
				onward[next] = way.opposite()
				queue = append(queue, next)
			}
		}
	}
	return onward
}
