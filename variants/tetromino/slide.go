package tetromino

import "puyo64/engine"

// slide moves the piece a column to the left or right.
func slide(w *engine.World) {
	var columns int
	switch w.Action() {
	case engine.Left:
		columns = -1
	case engine.Right:
		columns = +1
	default:
		return
	}
	piece := w.First(pose)
	steer(w, piece, engine.Moved, pose.Get(piece).moved(columns, 0))
}
