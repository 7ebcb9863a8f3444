package versus

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/junk"
)

const (
	regularTicks = 120 * engine.TicksPerSecond // of a round, before overtime
	volleyTicks  = 10 * engine.TicksPerSecond  // between two lots of junk in overtime
)

// overtime sees that a round ends: after two minutes it gives each player one block of junk,
// then two, and so on.
func overtime(w *engine.World) {
	if w.Progress().Status != components.Playing {
		return
	}
	ticks := engine.The(w, match).round.ticks
	over := ticks - regularTicks
	if over >= 0 && over%volleyTicks == 0 {
		junk.Announce(w, 1+over/volleyTicks)
	}
	w.Rest(engine.TicksPerSecond - ticks%engine.TicksPerSecond) // the clock is on show
}
