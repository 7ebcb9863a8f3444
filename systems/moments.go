package systems

import (
	"strings"

	"puyo64/components"
	"puyo64/engine"
)

// The slots of a tick, in order.
const (
	firstSlot = iota + 1
	gravitySlot
	afterGravitySlot
	inputSlot
	afterInputSlot
	mergeSlot
	afterMergeSlot
	vanishSlot
	afterVanishSlot
	sweepSlot
	beforeScoringSlot
	scoringSlot
	paidSlot
	afterScoringSlot
	restSlot
	judgingSlot
	stageFlowSlot
	lastSlot
)

// The moments at which a plugin's systems can run, in the order in which they come in a tick.
var (
	// FirstOfAll is every tick, before Gravity.
	FirstOfAll = engine.Moment{Slot: firstSlot}
	// OnSettled is when all has fallen, before it merges. It comes again after each wave.
	OnSettled = During(engine.Moment{Slot: afterGravitySlot}, components.Resolve)
	// WhileSteering is each tick in which the player has a pair, after its key has been applied.
	WhileSteering = During(engine.Moment{Slot: afterInputSlot}, components.Control)
	// OnLanded is when the pair has just left the player's control. A half may yet fall further.
	OnLanded = onEvent(afterInputSlot, engine.Landed)
	// OnMerged is when a wave has merged, and its results have yet to vanish or die.
	OnMerged = onEvent(afterMergeSlot, engine.Merged)
	// OnShown is when a wave's Fresh results have been on show, just before Vanish judges them.
	OnShown = engine.Moment{Slot: afterMergeSlot}.If("end of Reveal", revealEnds)
	// OnVanished is when a target has gone, before it sweeps and before Scoring. A bonus is added here.
	OnVanished = onEvent(afterVanishSlot, engine.Vanished)
	// OnSweeping is when a target sweeps, in a mode that has it do so at once: see [Sweep].
	OnSweeping = onEvent(sweepSlot, engine.Vanished)
	// OnRemoved is when blocks have been swept or blown away in this tick.
	OnRemoved = onEvent(beforeScoringSlot, engine.Removed)
	// OnDied is when a result has become a dead block.
	OnDied = onEvent(beforeScoringSlot, engine.Died)
	// OnPaid is after Scoring, in a tick that has earned points. They are multiplied here: see [Multiply].
	OnPaid = onEvent(paidSlot, engine.Scored)
	// AfterScoring is every tick, once all that the six systems do to the board has happened.
	AfterScoring = engine.Moment{Slot: afterScoringSlot}
	// OnRest is when the board is at rest. A system that changes it calls Unsettle, and is run again.
	OnRest = During(engine.Moment{Slot: restSlot}, components.Ready)
	// BeforeJudging is when no system has unsettled the board at rest. It comes once for each drop.
	BeforeJudging = During(engine.Moment{Slot: judgingSlot}, components.Ready)
	// OnDealt is when a pair has just come into play.
	OnDealt = onEvent(lastSlot, engine.Dealt)
	// LastOfAll is every tick, after StageFlow.
	LastOfAll = engine.Moment{Slot: lastSlot}
)

// A system at one of these moments takes the place of one of the six, and runs in every tick.
var (
	AsGravity   = engine.Moment{Slot: gravitySlot, Sole: true}
	AsInput     = engine.Moment{Slot: inputSlot, Sole: true}
	AsMerge     = engine.Moment{Slot: mergeSlot, Sole: true}
	AsVanish    = engine.Moment{Slot: vanishSlot, Sole: true}
	AsScoring   = engine.Moment{Slot: scoringSlot, Sole: true}
	AsStageFlow = engine.Moment{Slot: stageFlowSlot, Sole: true}
)

// During returns a moment that holds only while the well is in one of the phases.
func During(moment engine.Moment, phases ...components.Phase) engine.Moment {
	var names []string
	var set uint
	for _, phase := range phases {
		names = append(names, phase.String())
		set |= 1 << phase
	}
	return moment.If(strings.Join(names, ", "), func(w *engine.World) bool {
		return set&(1<<engine.The(w, components.Well).Phase) != 0
	})
}

func onEvent(slot int, kind engine.EventKind) engine.Moment {
	return engine.Moment{Slot: slot}.If(kind.String(), func(w *engine.World) bool { return w.Happened(kind) })
}
