package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
)

// echoes is a duel in which a world scores for what it hears. Each world ends in its own tick.
func echoes() engine.Mode {
	mode := stroll()
	mode.Untimed, mode.Duel = false, engine.Duel{Enabled: true}
	mode.Schedule = engine.Schedule{{Name: "Echo", Run: func(w *engine.World) {
		if w.Action() != engine.None {
			w.Emit(engine.Event{Kind: engine.OwnEvent, Value: w.Tick()})
		}
		for _, event := range w.RivalEvents() {
			if event.Value != w.Tick()-w.RivalDelay() {
				panic("an event came at the wrong time")
			}
			w.Progress().Score += 1 + w.Rand.Intn(3)
		}
		if w.Progress().Score > 400 {
			w.Progress().Status = components.Won
		}
	}}}
	return mode
}

func TestWorldsSteppedInAnyOrderGiveTheLockstepGame(t *testing.T) {
	for seed := range uint64(60) {
		random := engine.NewRand(seed)
		setup := engine.Setup{Seed: seed, RivalDelay: []int{0, 2, 60}[seed%3]}
		actionAt := func(player, tick int) engine.Action {
			dice := engine.NewRand(seed<<32 + uint64(2*tick+player))
			return []engine.Action{engine.None, engine.None, engine.Left, engine.OwnAction + 1}[dice.Intn(4)]
		}
		together := enginetest.Start(t, echoes(), setup)
		for !together.Status().Over() {
			together.Step(actionAt(0, together.Tick()), actionAt(1, together.Tick()))
		}
		apart := enginetest.Start(t, echoes(), setup)
		for apart.CanStep(0) || apart.CanStep(1) {
			player := random.Intn(2)
			for burst := random.Intn(150); burst > 0 && apart.CanStep(player); burst-- {
				apart.StepPlayer(player, actionAt(player, apart.Worlds()[player].Tick()))
			}
		}
		same := apart.Hash() == together.Hash() && slices.Equal(apart.Presses(), together.Presses())
		if !same || !apart.InStep() || !reflect.DeepEqual(apart.Trace(), together.Trace()) {
			t.Fatalf("seed %d: ended apart at tick %d, and together at %d", seed, apart.Tick(), together.Tick())
		}
	}
}

func TestAWorldRunsAheadByTheDelayAndNoMore(t *testing.T) {
	s := enginetest.Start(t, echoes(), engine.Setup{RivalDelay: 60})
	for s.CanStep(1) {
		s.StepPlayer(1, engine.Left)
	}
	if s.Worlds()[1].Tick() != 60 || len(s.Presses()) != 0 {
		t.Errorf("it ran %d ticks, and %d presses count", s.Worlds()[1].Tick(), len(s.Presses()))
	}
}
