package tetromino

import (
	"slices"

	"puyo64/engine"
)

const previews = 5

// deal brings in the next piece in the tick that the last one locked. So until the game is
// over every tick begins with a piece in play, and no press is lost between two.
func deal(w *engine.World) {
	if w.First(pose) == nil && !w.Progress().Status.Over() {
		spawnPiece(w, takeNext(w))
	}
}

// takeNext takes from the queue, which it fills with shuffled bags of one piece of each shape.
func takeNext(w *engine.World) shape {
	coming := engine.The(w, queue)
	if len(*coming) <= previews {
		bag := [...]shape{shapeI, shapeO, shapeT, shapeS, shapeZ, shapeJ, shapeL}
		engine.Shuffle(&w.Rand, bag[:])
		*coming = append(*coming, bag[:]...)
	}
	next := (*coming)[0]
	*coming = slices.Delete(*coming, 0, 1)
	return next
}
