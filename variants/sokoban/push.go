package sokoban

import "puyo64/engine"

// push moves the crate in a stepping keeper's way, if there is room behind it.
func push(w *engine.World) {
	index := *engine.The(w, crateIndex)
	for e := range w.Query(keeper, stepping).All() {
		from := ahead(e)
		to := keeper.Get(e).from(from)
		pushed := crateAt(w, from)
		if pushed == nil || !isFree(w, to) {
			continue
		}
		move(w, pushed, to, engine.Pushed)
		delete(index, from)
		index[to] = pushed.Entity()
	}
}
