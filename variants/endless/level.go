package endless

import (
	"fmt"
	"strconv"

	"github.com/yohamta/donburi"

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

// junkAt returns the hundredths of a dead block that each pair brings on in a level. It never
// stops rising, so every game ends.
func junkAt(level int) int { return level - 1 }

// debt is the hundredths of a dead block that have yet to be announced.
var debt = donburi.NewComponentType[int]()

// pressure counts each landing toward the next dead block and the next level.
func pressure(w *engine.World) {
	if !w.Happened(engine.Landed) {
		return
	}
	well, owed := engine.The(w, components.Well), engine.The(w, debt)
	*owed += junkAt(well.Stage)
	Announce(w, *owed/100)
	*owed %= 100
	if engine.The(w, components.Tally).Landed%pairsPerLevel == 0 {
		well.Stage++
		*engine.The(w, systems.Stage) = stageAt(well.Stage)
		engine.The(w, systems.Rules).VanishPoints = basePoints * well.Stage
		w.Emit(engine.Event{Kind: engine.Advanced, Value: well.Stage})
	}
}

func levelPanel(w *engine.World) view.Panel {
	return view.Panel{
		Label: "Level", Value: strconv.Itoa(engine.The(w, components.Well).Stage),
		Note: fmt.Sprintf("a 64 pays %d", engine.The(w, systems.Rules).VanishPoints),
		Have: engine.The(w, components.Tally).Landed % pairsPerLevel, Need: pairsPerLevel,
	}
}
