package sokoban

import (
	"slices"

	"puyo64/engine"
)

// steer turns the keeper the way that was pressed, to try a step. Nothing else starts a move,
// so the game always waits for the next key.
func steer(w *engine.World) {
	w.Await()
	way := slices.Index(actions, w.Action())
	if way < 0 {
		return
	}
	e := w.First(keeper)
	keeper.SetValue(e, heading(way))
	e.AddComponent(stepping)
}
