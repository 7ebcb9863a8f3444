package bot

import (
	"puyo64/engine"
	"puyo64/systems"
)

// Swap is a plugin's hook that names an action which exchanges the pair in play for another. A pilot
// presses it when the other pair has the better drop.
type Swap engine.Action

// IsHook marks the type as an [engine.Hook].
func (Swap) IsHook() {}

// BetterSwap returns the action of a [Swap] that brings a better pair than the one in play, or None.
func BetterSwap(w *engine.World) engine.Action {
	var swaps []engine.Action
	for swap := range engine.Hooks[Swap](w) {
		swaps = append(swaps, engine.Action(swap))
	}
	for _, swap := range swaps {
		if improves(w, swap) {
			return swap
		}
	}
	return engine.None
}

func improves(w *engine.World, swap engine.Action) bool {
	ahead, err := w.Copy()
	if err != nil {
		return false
	}
	defer ahead.Recycle()
	systems.Blindfold(ahead)
	ahead.Step(swap)
	return ahead.Happened(engine.Dealt) && bestDrop(ahead) > bestDrop(w)
}

// bestDrop returns the worth of the best placement of the pair in play, with no look further ahead.
func bestDrop(w *engine.World) int {
	best := lost
	s, ok := Observe(w)
	if !ok {
		return best
	}
	s.Rehearse(w)
	search := newSearch(s, 1)
	defer search.end()
	for _, p := range s.Reachable() {
		if search.begin(p) {
			best = max(best, search.next.worth)
		}
	}
	return best
}
