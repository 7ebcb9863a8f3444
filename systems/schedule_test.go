package systems_test

import (
	"slices"
	"sync"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

func TestOrderOfTheSystems(t *testing.T) {
	want := []string{"Gravity", "Input", "Merge", "Vanish", "Scoring", "StageFlow"}
	if got := systems.Schedule().Names(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// playRandomly plays a whole game, and calls dealt each time a pair appears.
func playRandomly(t *testing.T, seed uint64, dealt func(game)) game {
	config, random := rules.Classic(), engine.NewRand(seed)
	config.Stages[0].MinusPercent = 30
	g := beginWith(t, config, systems.Schedule(), seed, nil)
	for !g.Status().Over() {
		if g.Step(engine.Action(random.Intn(int(engine.Continue) + 1))); g.World().Happened(engine.Dealt) {
			dealt(g)
		}
	}
	return g
}

func TestAtRestNothingFloatsAndNoRunIsLeft(t *testing.T) {
	for seed := range uint64(100) {
		playRandomly(t, seed, func(g game) {
			board := systems.Snapshot(g.World())
			resolved := board
			if resolved.Resolve(); resolved != board || g.World().Count(components.Falling) != 2 {
				t.Fatalf("seed %d dealt onto %q", seed, board.Lines())
			}
		})
	}
}

func TestParallelWorldsPlayTheSameGameFromTheSameSeed(t *testing.T) {
	var digests [16]uint64
	var group sync.WaitGroup
	for i := range digests {
		group.Go(func() { digests[i] = playRandomly(t, uint64(i%2), func(game) {}).Digest() })
	}
	group.Wait()
	for i, digest := range digests {
		if digest != digests[i%2] || digest == digests[1-i%2] {
			t.Fatalf("two seeds in turn gave %x", digests)
		}
	}
}

func TestIdleTickAllocatesNothing(t *testing.T) {
	g := begin(t, []string{"2+"}, tower(3)...)
	g.rest()
	if allocations := testing.AllocsPerRun(1, func() { g.Step() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
