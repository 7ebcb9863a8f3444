package tetromino

import (
	"puyo64/engine"
	"puyo64/view"
)

const (
	rowPoints   = 100
	levelPoints = 1000
	mostRows    = 4 // that one piece can fill
)

func level(w *engine.World) int { return 1 + w.Progress().Score/levelPoints }

// scoring pays for the rows that a lock has removed, at their middle.
func scoring(w *engine.World) {
	if !w.Happened(engine.Landed) {
		return
	}
	blocks, at := removedBlocks(w)
	before := level(w)
	counts := engine.The(w, tally)
	counts.lastRows = blocks / engine.The(w, field).columns
	counts.rows += counts.lastRows
	w.AddScore(counts.lastRows*rowPoints, at)
	if counts.lastRows == mostRows {
		w.Emit(engine.Event{Kind: engine.Boosted, At: at})
	}
	if level(w) > before {
		w.Emit(engine.Event{Kind: engine.Advanced, Value: level(w)})
	}
}

func removedBlocks(w *engine.World) (count int, middle view.Point) {
	var sum view.Point
	for _, event := range w.Events() {
		if event.Kind == engine.Removed {
			count++
			sum.X += event.At.X
			sum.Y += event.At.Y
		}
	}
	return count, view.Point{X: sum.X / max(count, 1), Y: sum.Y / max(count, 1)}
}
