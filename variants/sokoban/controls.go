package sokoban

import (
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

func controls() engine.Controls {
	return engine.Controls{
		Name: "Sokoban",
		Bindings: []engine.Binding{
			engine.Bind(engine.Left, "move", engine.KeyLeft, "a").Repeating(),
			engine.Bind(engine.Up, "move", engine.KeyUp, "w").Repeating(),
			engine.Bind(engine.Down, "move", engine.KeyDown, "s").Repeating(),
			engine.Bind(engine.Right, "move", engine.KeyRight, "d").Repeating(),
			engine.Bind(engine.Undo, "undo", "u", "z").Repeating(),
			engine.Bind(engine.Redo, "redo", "y").Repeating(),
			engine.Bind(engine.Restart, "restart", "r"),
			engine.Bind(engine.NextLevel, "next", "n"),
			engine.Bind(engine.PreviousLevel, "previous", "b"),
		},
	}
}

// point walks to a cell by a shortest way round the crates, or pushes a crate next to the
// keeper. Every step counts, so nothing moves until the player commits.
func point(w *engine.World, at view.Point, commit bool) []engine.Action {
	if !commit || at.X < 0 || at.Y < 0 {
		return nil
	}
	from, to := placeOf(w.First(keeper)), board.Place{Column: at.X / view.Unit, Row: at.Y / view.Unit}
	for way, action := range actions {
		if heading(way).from(from) == to {
			return []engine.Action{action}
		}
	}
	return route(w, from, to)
}

// route searches outward from the end, so that each cell learns its next step. It returns nil
// if there is no way.
func route(w *engine.World, from, to board.Place) []engine.Action {
	if !isFree(w, to) {
		return nil
	}
	onward := map[board.Place]heading{to: 0}
	for e := range w.All(crate) {
		onward[placeOf(e)] = 0 // as if visited, so that the search goes round
	}
	for queue := []board.Place{to}; len(queue) > 0; queue = queue[1:] {
		for way := range heading(len(actions)) {
			next := way.from(queue[0])
			if _, seen := onward[next]; !seen && groundAt(w, next).Has(board.Inside) {
				onward[next], queue = way.opposite(), append(queue, next)
			}
		}
	}
	if _, found := onward[from]; !found {
		return nil
	}
	var steps []engine.Action
	for at := from; at != to; at = onward[at].from(at) {
		steps = append(steps, actions[onward[at]])
	}
	return steps
}
