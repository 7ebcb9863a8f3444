package systems_test

import (
	"testing"

	"puyo64/engine"
)

func TestWallsAndBlocksStopTheSlide(t *testing.T) {
	g := begin(t, []string{"2+"}, append([]string{". . . * ."}, "* * * * *", "* * * * *", "* * * * *", "* * * * *", "* * * * *")...)
	if g.do(engine.Left); g.pairAt().Column != 0 || !g.World().Happened(engine.Blocked) {
		t.Error("the wall did not stop the pair")
	}
	if g.do(engine.Down, engine.Down, engine.Right, engine.Right); g.pairAt().Column != 1 {
		t.Errorf("the pair is in column %d, through a block", g.pairAt().Column)
	}
}

func TestFlipSwapsTheHalves(t *testing.T) {
	g := begin(t, []string{"8-"})
	g.do(engine.Right, engine.Flip, engine.Drop)
	g.expectBoard(". - 8 . .")
}

func TestDownRestartsTheFallAndLandsWhenBlocked(t *testing.T) {
	g := begin(t, []string{"2+"}, tower(6)...)
	g.wait(20)
	if g.do(engine.Down); g.well().FallCounter != 0 || g.pairAt().Row != 1 {
		t.Fatalf("counter %d, row %d", g.well().FallCounter, g.pairAt().Row)
	}
	if g.do(engine.Down); !g.World().Happened(engine.Landed) {
		t.Error("a blocked step did not land the pair")
	}
}

func TestLandedPairTakesNoInput(t *testing.T) {
	g := begin(t, []string{"2+"}, tower(2)...)
	g.do(engine.Drop)
	g.Step(engine.Right)
	g.rest()
	g.expectBoard("2 . . . .", "* . . . .", "* + . . .")
}
