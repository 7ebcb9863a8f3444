package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Vanish ends the showing of a wave: a result that is the target goes, one that the laws condemn
// dies, and the board settles again.
//
// A target that goes is to be counted in the tally and, if the laws say so, to sweep. The systems
// that follow have the rest of the tick to do either their own way. In the next, Vanish does what
// they have not, so both happen under any schedule, and only once.
func Vanish(w *engine.World) {
	well := engine.The(w, components.Well)
	if well.Phase == components.Settle {
		finishBursts(w)
	}
	if well.Phase != components.Reveal || well.Wait > 0 {
		return
	}
	well.Unsettle()
	laws := engine.The(w, Rules).Laws
	for block := range w.Query(components.Fresh, components.Value).All() {
		block.RemoveComponent(components.Fresh)
		switch laws.Fate(*components.Value.Get(block)) {
		case rules.Dies:
			die(w, block)
		case rules.Vanishes:
			vanish(w, block, well)
		}
	}
}

// burstData is what a vanished target leaves behind for one tick.
type burstData struct {
	Event   engine.Event
	Counted int // the tally's count of targets before it
}

var burst = donburi.NewComponentType[burstData]().SetName("Burst")

func die(w *engine.World, block *donburi.Entry) {
	block.RemoveComponent(components.Value)
	block.RemoveComponent(components.NoResult)
	block.AddComponent(components.Dead)
	w.Emit(eventAbout(block, engine.Died))
}

func vanish(w *engine.World, block *donburi.Entry, well *components.WellData) {
	event := eventAbout(block, engine.Vanished)
	event.Value = *components.Value.Get(block)
	event.Depth = well.Waves
	w.Emit(event)
	block.Remove()
	counted := engine.The(w, components.Tally).Vanished
	w.Spawn(engine.With(burst, burstData{Event: event, Counted: counted}))
	well.Wait = burstTicks
}

// finishBursts counts the targets of the last tick and sweeps round them, where no system has.
func finishBursts(w *engine.World) {
	tally := engine.The(w, components.Tally)
	counted := tally.Vanished
	for entry := range w.All(burst) {
		target := *burst.Get(entry)
		entry.Remove()
		if target.Counted == counted { // the tally has not moved since
			tally.Vanished++
		}
		if !schedulesSweep(w) {
			sweepRound(w, target.Event)
		}
	}
}
