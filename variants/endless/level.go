package endless

import (
	"fmt"
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerLevel = 20

// stageAt returns the speed and the share of minus in a level, from 1.
func stageAt(level int) rules.Stage {
	return rules.Stage{Speed: min(50+10*(level-1), 250), MinusPercent: min(5*(level-1), 25)}
}

// levelUp raises the speed, the share of minus and what a 64 pays, every so many pairs.
func levelUp(w *engine.World) {
	if !w.Happened(engine.Dealt) {
		return
	}
	well := engine.The(w, components.Well)
	if level := 1 + engine.The(w, components.Tally).Landed/pairsPerLevel; level > well.Stage {
		well.Stage, *engine.The(w, systems.Stage) = level, stageAt(level)
		engine.The(w, systems.Rules).VanishPoints = basePoints * level
		w.Emit(engine.Event{Kind: engine.Advanced, Value: level})
	}
}

func levelPanel(w *engine.World) view.Panel {
	return view.Panel{
		Label: "Level", Value: strconv.Itoa(engine.The(w, components.Well).Stage),
		Note: fmt.Sprintf("a 64 pays %d", engine.The(w, systems.Rules).VanishPoints),
		Have: engine.The(w, components.Tally).Landed % pairsPerLevel, Need: pairsPerLevel,
	}
}
