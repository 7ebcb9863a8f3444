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

// randomBoard has holes, and blocks that often make zero and 64.
func randomBoard(random *engine.Rand) rules.Board {
	board := rules.NewBoard(rules.Laws{Columns: 4 + random.Intn(5), Rows: 4 + random.Intn(9), Target: 64, OverDies: random.Intn(2) == 0})
	cells := []rules.Cell{rules.Empty, rules.Empty, rules.Plus, rules.Plus, rules.Plus, rules.Minus, rules.Dead, 4, 8, 32, 32, 56, 60}
	for column := range board.Laws().Columns {
		for row := range board.Laws().Rows {
			board.Set(column, row, cells[random.Intn(len(cells))])
		}
	}
	return board
}

func TestSystemsAgreeWithResolveOnAnyBoard(t *testing.T) {
	random, vanished := engine.NewRand(1), 0
	for range 1000 {
		board, config := randomBoard(&random), rules.Classic()
		config.Laws = board.Laws()
		g := beginWith(t, config, systems.Schedule(), 0, &board)
		g.rest()
		outcome := board.Resolve()
		g.expectBoard(board.Lines()...)
		if g.Score() != config.PointsFor(0, outcome.Vanished) || g.well().Waves != outcome.Waves {
			t.Fatalf("score %d after %d waves, but Resolve gives %+v", g.Score(), g.well().Waves, outcome)
		}
		vanished += outcome.Vanished
	}
	if vanished < 100 {
		t.Errorf("only %d vanished: the boards are too dull to prove much", vanished)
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
