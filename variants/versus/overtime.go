package versus

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/junk"
)

const (
	regularTicks = 120 * engine.TicksPerSecond // of a round, before overtime
	volleyTicks  = 10 * engine.TicksPerSecond  // between two lots of junk in overtime
)

// overtimePlugin sees that a round ends.
func overtimePlugin() engine.Plugin {
	return engine.Plugin{
		ID:      "overtime",
		Name:    "Overtime",
		Quiet:   true,
		Changes: engine.BetweenMoves,
		Systems: []engine.System{{When: systems.AfterScoring, Run: overtime}},
	}
}

// overtime gives each player one block of junk after two minutes, then two, and so on.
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
