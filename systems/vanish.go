package systems

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Vanish ends the showing of a wave: a result that is the target goes, a zero dies, and the
// board settles again.
func Vanish(w *engine.World) {
	well := engine.The(w, components.Well)
	if well.Phase != components.Reveal || well.Wait > 0 {
		return
	}
	well.Phase = components.Settle
	for block := range w.All(components.Fresh) {
		block.RemoveComponent(components.Fresh)
		value := *components.Value.Get(block)
		switch engine.The(w, Rules).Fate(value) {
		case rules.Dies:
			block.RemoveComponent(components.Value)
			block.AddComponent(components.Dead)
			w.Emit(eventAbout(block, engine.Died))
		case rules.Vanishes:
			event := eventAbout(block, engine.Vanished)
			event.Value, event.Depth = value, well.Waves
			w.Emit(event)
			block.Remove()
			well.Wait = burstTicks
		}
	}
}
