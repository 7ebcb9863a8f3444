package systems_test

import (
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
)

func TestPairFallsAtEachStagesSpeedAndSaysWhen(t *testing.T) {
	for stage, ticks := range []int{30, 24, 20, 18, 15, 12} {
		g := begin(t, []string{"2+"})
		systems.EnterStage(g.World(), stage+1)
		if g.rest(); g.Rest() != ticks || systems.RowsFallen(g.World(), ticks) != 1 {
			t.Errorf("stage %d rests %d ticks, want %d", stage+1, g.Rest(), ticks)
		}
		if g.wait(ticks - 1); g.pairAt().Row != 0 {
			t.Errorf("stage %d: fell before tick %d", stage+1, ticks)
		}
		if g.wait(1); g.pairAt().Row != 1 {
			t.Errorf("stage %d: did not fall on tick %d", stage+1, ticks)
		}
	}
}

func TestLooseHalfFallsOnAloneRowByRow(t *testing.T) {
	g := begin(t, []string{"2+"}, tower(3)...)
	g.do(engine.Drop)
	g.Step()
	loose := g.World().First(components.Falling)
	if g.World().Count(components.Falling) != 1 || *components.Position.Get(loose) != (components.PositionData{Column: 1, Row: 5}) {
		t.Fatalf("want only the operator falling, one row down")
	}
	g.rest()
	g.expectBoard("2 . . . .", "* . . . .", "* . . . .", "* + . . .")
	if n := g.World().Count(components.Falling); n != 0 {
		t.Errorf("%d blocks are Falling at rest", n)
	}
}

func TestNoKeyKeepsThePairAloft(t *testing.T) {
	g := begin(t, []string{"2+"})
	keys := []engine.Action{engine.Left, engine.Flip, engine.Right, engine.Up, engine.Hold}
	for tick := 1; tick <= 240; tick++ {
		if g.do(keys[tick%len(keys)]); g.World().Happened(engine.Landed) != (tick == 240) {
			t.Fatalf("landing is wrong on tick %d", tick)
		}
	}
}
