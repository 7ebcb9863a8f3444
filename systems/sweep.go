package systems

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
)

// sweepName is the place in a schedule for sweeping. Whatever runs there is the mode's sweep.
const sweepName = "Sweep"

// Sweep takes the operators and dead blocks from the eight cells round each target that has just
// vanished, if the laws say so. [Vanish] would do that a tick later; a mode whose scoring pays for
// a target and its sweep together schedules this between the two, under the name "Sweep".
func Sweep(w *engine.World) {
	for _, event := range w.Events() {
		if event.Kind == engine.Vanished {
			sweepRound(w, event)
		}
	}
}

// IsSweep reports whether an event is of a block that a target swept away, and not of one that
// was removed in some other way. Only such a Removed event has a Depth: its wave.
func IsSweep(event engine.Event) bool { return event.Kind == engine.Removed && event.Depth > 0 }

func sweepRound(w *engine.World, vanished engine.Event) {
	if !engine.The(w, Rules).Sweeps {
		return
	}
	centre := cellAt(vanished.At)
	for block := range AllBlocks(w).All() {
		if CellOf(block).IsNumber() || !centre.Touches(*components.Position.Get(block)) {
			continue
		}
		remove(w, block, true)
	}
}

func schedulesSweep(w *engine.World) bool {
	return slices.ContainsFunc(w.Schedule(), func(s engine.System) bool { return s.Name == sweepName })
}
