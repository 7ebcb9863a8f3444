package sokoban

import "puyo64/engine"

// record counts a move that was made, and lets it be undone. A blocked step is no move.
func record(w *engine.World) {
	if !w.Happened(engine.Moved) {
		return
	}
	t, letters := engine.The(w, trail), walkLetters
	if w.Happened(engine.Pushed) {
		t.pushes++
		letters = pushLetters
	}
	t.lurd = append(t.lurd, letters[keeper.GetValue(w.First(keeper))])
	w.Commit()
}
