package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Vanish ends the showing of a wave: a result that equals the target (64 in Classic) is removed, one that the
// laws do not allow becomes a dead block, and the board settles again. A tick later, if the laws say so, it
// sweeps round each target that was removed.
func Vanish(w *engine.World) {
	well := engine.The(w, components.Well)
	switch {
	case revealEnds(w):
		judgeResults(w)
		well.Unsettle()
		if w.Happened(engine.Vanished) {
			well.Wait = burstTicks
		}
	case well.Phase == components.Settle:
		Sweep(w)
	}
}

func revealEnds(w *engine.World) bool {
	well := engine.The(w, components.Well)
	return well.Phase == components.Reveal && well.Wait <= 0
}

func judgeResults(w *engine.World) {
	laws := engine.The(w, Rules).Laws
	for block := range w.Query(components.Fresh, components.Value).All() {
		block.RemoveComponent(components.Fresh)
		switch laws.Fate(*components.Value.Get(block)) {
		case rules.Dies:
			KillBlock(w, block)
		case rules.Vanishes:
			VanishBlock(w, block)
		}
	}
}

// KillBlock turns a number into a dead block.
func KillBlock(w *engine.World, block *donburi.Entry) {
	block.RemoveComponent(components.Value)
	block.RemoveComponent(components.NoResult)
	block.AddComponent(components.Dead)
	w.Emit(eventAbout(block, engine.Died))
}

// VanishBlock takes a number away as a target that has been made. It is counted in the tally here
// and nowhere else. Scoring pays for it, if it runs later in the tick.
func VanishBlock(w *engine.World, block *donburi.Entry) {
	event := eventAbout(block, engine.Vanished)
	event.Value = *components.Value.Get(block)
	event.Depth = engine.The(w, components.Well).Waves
	w.Emit(event)
	block.Remove()
	engine.The(w, components.Tally).Vanished++
	if engine.The(w, Rules).Sweeps {
		cells := engine.The(w, unswept)
		*cells = append(*cells, event.Cell())
	}
}
