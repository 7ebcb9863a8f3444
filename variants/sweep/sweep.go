package sweep

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// sweep removes the operators and dead blocks from the eight cells round each 64 that has just vanished.
func sweep(w *engine.World) {
	for _, event := range w.Events() {
		if event.Kind != engine.Vanished {
			continue
		}
		for block := range w.All(components.Position) {
			if !block.HasComponent(components.Value) && touches(event.At, view.At(*components.Position.Get(block))) {
				systems.RemoveBlock(w, block)
			}
		}
	}
}

func touches(a, b view.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= view.Unit }
