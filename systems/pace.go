package systems

import (
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
)

// pace lets a frontend sleep while the game waits for the player or for the next row. It
// also ends a game whose board never comes to rest.
func pace(w *engine.World, well *components.WellData) {
	speed := engine.The(w, Stage).Speed
	switch {
	case well.Phase == components.Control && speed != 0:
		w.Rest(ticksToFall(well, speed))
	case well.Phase == components.Control, well.Phase == components.Idle:
		w.Invite()
		w.Await()
	default:
		w.Rest(1) // blocks are moving, however long another system would sleep
		well.Busy++
		if well.Busy > maxBusyTicks || well.Unsettled > maxUnsettled {
			w.Fail(loopError(w))
		}
	}
}

// A board that passes either limit is in an endless loop. No real drop comes near them, since a full well of
// the largest size holds only 48 waves.
const (
	maxBusyTicks = 60 * engine.TicksPerSecond
	maxUnsettled = 200
)

// loopError names the systems that may be keeping the board from rest.
func loopError(w *engine.World) error {
	var names []string
	for _, system := range w.Schedule() {
		if system.Changes < engine.ScoreOnly && system.When.Slot != stageFlowSlot {
			names = append(names, system.Name)
		}
	}
	return lang.Errorf("The board never came to rest. Look for a loop of triggers in: %s.", strings.Join(names, ", "))
}
