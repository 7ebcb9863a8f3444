package classic

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// Controls returns the keys that steer a pair.
func Controls() engine.Controls {
	return engine.Controls{
		Name:      "64",
		Positions: true,
		Bindings: []engine.Binding{
			engine.Bind(engine.Left, "move", engine.KeyLeft).Repeating(),
			engine.Bind(engine.Right, "move", engine.KeyRight).Repeating(),
			engine.Bind(engine.Flip, "flip", engine.KeyUp),
			engine.Bind(engine.Down, "down", engine.KeyDown).Repeating(),
			engine.Bind(engine.Drop, "drop", engine.KeySpace),
			engine.Bind(engine.Hint, "hint", "h"),
			engine.Bind(engine.Pause, "pause", "p"),
		},
	}
}

// Point slides the pair until its middle is nearest a place, and with commit drops it there.
// A stack in the way cancels the drop, which would land where the player did not point.
func Point(w *engine.World, at view.Point, commit bool) []engine.Action {
	pair, ok := systems.PairOf(w)
	if !ok {
		return nil
	}
	board := systems.Snapshot(w)
	from := pair.At()
	nearest := (at.X - view.Unit/2) / view.Unit
	to := min(max(nearest, 0), board.Laws().Columns-2)
	actions := slides(from.Column, to)
	if commit && wayIsClear(&board, from, to) {
		actions = append(actions, engine.Drop)
	}
	return actions
}

func slides(from, to int) []engine.Action {
	if to < from {
		return slices.Repeat([]engine.Action{engine.Left}, from-to)
	}
	return slices.Repeat([]engine.Action{engine.Right}, to-from)
}

// wayIsClear reports whether a pair can slide to a column without meeting a stack.
func wayIsClear(board *rules.Board, from components.PositionData, to int) bool {
	for column := min(from.Column, to); column <= max(from.Column, to)+1; column++ {
		if board.Height(column) >= board.Laws().Rows-from.Row {
			return false
		}
	}
	return true
}
