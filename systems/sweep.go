package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// unswept is the cells of the targets that have vanished, and round which [Sweep] has yet to sweep.
var unswept = donburi.NewComponentType[[]components.PositionData]().SetName("Unswept")

// Sweep takes the operators and dead blocks from the eight cells round each target that has
// vanished under laws that sweep. [Vanish] calls it a tick later. A mode whose scoring pays for a
// target and its sweep together also runs it [OnSweeping], which leaves Vanish nothing to sweep.
func Sweep(w *engine.World) {
	for _, centre := range TakeUnswept(w) {
		for block := range Around(w, centre) {
			if !block.HasComponent(components.Value) {
				SweepBlock(w, block)
			}
		}
	}
}

// TakeUnswept returns the cells round which a sweep is due, and leaves that sweep to the caller.
func TakeUnswept(w *engine.World) []components.PositionData {
	due := engine.The(w, unswept)
	cells := *due
	*due = nil
	return cells
}

// SweepBlock is [RemoveBlock] for a block that a target takes with it. Versus sends junk for those.
func SweepBlock(w *engine.World, block *donburi.Entry) {
	event := eventAbout(block, engine.Removed)
	event.Depth = max(engine.The(w, components.Well).Waves, 1)
	w.Emit(event)
	block.Remove()
}

// IsSweep reports whether an event is of a block that a target swept away, and not of one that was removed in
// some other way. The two are told apart by Depth: a sweep sets it to the number of its wave, and other
// removals leave it 0.
func IsSweep(event engine.Event) bool { return event.Kind == engine.Removed && event.Depth > 0 }

// Swept returns how many blocks have been swept away in this tick, and where the last of them was.
func Swept(w *engine.World) (blocks int, at view.Point) {
	for _, event := range w.Events() {
		if IsSweep(event) {
			blocks++
			at = event.At
		}
	}
	return blocks, at
}
