package sokoban

import "puyo64/engine"

// push moves the crate in a stepping keeper's way, if there is room behind it.
func push(w *engine.World) {
	for e := range w.All(stepping) {
		beyond := keeper.Get(e).from(ahead(e))
		if pushed := crateAt(w, ahead(e)); pushed != nil && isFree(w, beyond) {
			move(w, pushed, beyond, engine.Pushed)
		}
	}
}
