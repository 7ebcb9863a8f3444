package sokoban

import (
	"fmt"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// judge ends the level once no crate is off a goal. There is no losing.
func judge(w *engine.World) {
	if w.Query(crate).Without(stored).Count() == 0 {
		w.Progress().Status = components.Won
	}
}

// result ranks a solved level by its moves, then its pushes.
func result(w *engine.World) engine.Result {
	t := engine.The(w, trail)
	r := engine.Result{
		Amounts: []engine.Amount{{Value: len(t.lurd), Unit: engine.Moves}, {Value: t.pushes, Unit: engine.Pushes}},
		Text:    fmt.Sprintf("%d/%d", len(t.lurd), t.pushes), // as the tools print it
	}
	if w.Progress().Status == components.Won {
		r.Rank = []int{-len(t.lurd), -t.pushes}
		r.Share = string(t.lurd)
		r.Stars = stars(len(t.lurd), engine.The(w, warehouse).Par)
	}
	return r
}

// stars gives three for moves within a tenth of par, and two for those within a half.
func stars(moves, par int) view.Stars {
	switch {
	case par == 0:
		return view.Stars{}
	case moves <= par+par/10:
		return view.Stars{Earned: 3, Of: 3}
	case moves <= par+par/2:
		return view.Stars{Earned: 2, Of: 3}
	}
	return view.Stars{Earned: 1, Of: 3}
}
