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

// Point slides the pair to a place, and with commit drops it there. A tap on the ghost drops the pair
// where it is. A stack in the way cancels the drop, which would land where the player did not point.
func Point(w *engine.World, at view.Point, commit bool) []engine.Action {
	pair, ok := systems.PairOf(w)
	if !ok {
		return nil
	}
	if commit && IsOnGhost(w, at) {
		return []engine.Action{engine.Drop}
	}
	board := systems.Snapshot(w)
	from := pair.At()
	to := columnFor(&board, at)
	actions := slides(from.Column, to)
	if commit && wayIsClear(&board, from, to) {
		actions = append(actions, engine.Drop)
	}
	return actions
}

// IsOnGhost reports whether a place is in one of the two cells where the pair would land.
func IsOnGhost(w *engine.World, at view.Point) bool {
	forecast, ok := systems.Foresee(w)
	cell := view.Cell(at.X/view.Unit, at.Y/view.Unit)
	return ok && (cell == view.At(forecast.Landing[0]) || cell == view.At(forecast.Landing[1]))
}

// columnFor returns the left column of a pair whose middle is nearest a place. But whoever points at
// the empty cell beside a block means the pair to lie there, rather than half on top of that block.
func columnFor(board *rules.Board, at view.Point) int {
	laws := board.Laws()
	column, row := at.X/view.Unit, at.Y/view.Unit
	isFree := func(column int) bool {
		inside := column >= 0 && column < laws.Columns && row >= 0 && row < laws.Rows
		return inside && board.At(column, row) == rules.Empty
	}
	switch {
	case isFree(column) && isFree(column-1) && !isFree(column+1):
		return column - 1
	case isFree(column) && isFree(column+1) && !isFree(column-1):
		return column
	}
	nearest := (at.X - view.Unit/2) / view.Unit
	return min(max(nearest, 0), laws.Columns-2)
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
