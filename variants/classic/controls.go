package classic

import (
	"slices"

	"puyo64/engine"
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
	board, from := systems.Snapshot(w), pair.At()
	to := min(max((at.X-view.Unit/2)/view.Unit, 0), board.Laws().Columns-2)
	actions := slices.Repeat([]engine.Action{engine.Left}, max(from.Column-to, 0))
	actions = append(actions, slices.Repeat([]engine.Action{engine.Right}, max(to-from.Column, 0))...)
	for column := min(from.Column, to); column <= max(from.Column, to)+1; column++ {
		commit = commit && board.Height(column) < board.Laws().Rows-from.Row
	}
	if commit {
		actions = append(actions, engine.Drop)
	}
	return actions
}
