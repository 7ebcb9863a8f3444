package climb

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/sweep"
)

// previews is how many coming pairs the player sees, unless a plugin changes that.
const previews = 2

// MorePairs is a plugin's hook that adds so many pairs to every round, or takes them if it is negative.
type MorePairs int

// IsHook marks the type as an [engine.Hook].
func (MorePairs) IsHook() {}

// GrantPair adds a pair to the round that is being played.
func GrantPair(w *engine.World) { engine.The(w, progress).granted++ }

// PairsLeft returns how many pairs of this round have yet to land.
func PairsLeft(w *engine.World) int {
	return ration(w) - (engine.The(w, components.Tally).Landed - engine.The(w, progress).pairsBefore)
}

// ration returns how many pairs this round has in all.
func ration(w *engine.World) int {
	pairs := (*engine.The(w, plan)).height.ration() + engine.The(w, progress).granted
	for more := range engine.Hooks[MorePairs](w) {
		pairs += int(more)
	}
	return pairs
}

var dealFromBag = systems.Previewed(previews, sweep.Draw)

// deal is the [systems.Dealer] of a round. It shows no preview of a pair beyond the ration.
func deal(w *engine.World) (components.Deal, bool) {
	if engine.The(w, progress).step != playing {
		return components.Deal{}, false
	}
	next, ok := dealFromBag(w)
	queue := engine.The(w, components.Queue)
	*queue = (*queue)[:min(len(*queue), max(PairsLeft(w)-1, 0))]
	return next, ok
}
