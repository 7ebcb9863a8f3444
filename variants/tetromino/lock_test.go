package tetromino

import (
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
)

// touchedDown returns a game in the tick in which its piece reached the ground.
func touchedDown(t *testing.T, kind shape, rows ...string) game {
	g := arranged(t, kind, rows...)
	g.fallToGround()
	return g
}

func (g game) fallToGround() {
	for !lockDelay.Get(g.w.First(pose)).grounded {
		g.Step()
	}
}

// wiggle moves right and left by turns, each time just before the piece would lock.
func (g game) wiggle(moves int) {
	for i := range moves {
		g.wait(28)
		g.press([]engine.Action{engine.Right, engine.Left}[i%2])
	}
}

func TestAGroundedPieceLocksAfterHalfASecond(t *testing.T) {
	equal(t, "ticks", touchedDown(t, shapeT).ticksToLock(), 30)
}

func TestAMoveOrATurnRestartsTheDelay(t *testing.T) {
	for _, action := range []engine.Action{engine.Left, engine.Right, engine.Flip, engine.FlipBack} {
		g := touchedDown(t, shapeT)
		g.wait(20)
		g.press(action)
		equal(t, action.String(), g.ticksToLock(), 30)
	}
}

func TestARefusedMoveRestartsNothing(t *testing.T) {
	g := touchedDown(t, shapeO, "...J......")
	g.press(times(20, engine.Left)...)
	equal(t, "ticks", g.ticksToLock(), 10)
}

func TestTheFifteenthRestartIsTheLast(t *testing.T) {
	g := touchedDown(t, shapeO)
	g.wiggle(14)
	g.wantStack()
	g.wiggle(1)
	g.wantStack(".....OO...", ".....OO...")
}

func TestANewLowestRowRestoresTheRestarts(t *testing.T) {
	g := touchedDown(t, shapeO, "JJJJJ.....")
	g.press(slices.Repeat([]engine.Action{engine.Left, engine.Right}, 7)...)
	g.press(engine.Right) // the last restart, off the ledge
	g.fallToGround()
	g.wiggle(14)
	g.wantStack("JJJJJ.....")
	g.wiggle(1)
	g.wantStack("......OO..", "JJJJJ.OO..")
}

func TestSteeringInTheAirUsesNoRestarts(t *testing.T) {
	g := arranged(t, shapeO, "......J...")
	g.put(poseData{shape: shapeO, column: 4, row: 17})
	g.press(times(20, engine.Flip)...)
	g.press(engine.Right)
	equal(t, "ticks", g.ticksToLock(), 30)
}

func TestNoPressesKeepAPieceAloft(t *testing.T) {
	for _, kind := range allShapes {
		g, random := touchedDown(t, kind), engine.NewRand(uint64(kind))
		for from := g.Tick(); !g.w.Happened(engine.Landed); {
			g.press([]engine.Action{engine.Left, engine.Right, engine.Flip, engine.FlipBack}[random.Intn(4)])
			if g.Tick() > from+300 {
				t.Fatalf("%c is still in play", shapeLetters[kind])
			}
		}
	}
}

func TestLockingWhollyAboveTheFieldLoses(t *testing.T) {
	for height, want := range map[int]components.Status{19: components.Playing, 20: components.Lost} {
		g := arranged(t, shapeO, slices.Repeat([]string{"JJ........"}, height)...)
		g.put(poseData{shape: shapeO, row: -2})
		g.press(engine.Drop)
		equal(t, "status", g.Status(), want)
	}
}

func TestAPieceWithNoRoomToEnterLoses(t *testing.T) {
	g := arranged(t, shapeO, slices.Repeat([]string{"....JJ...."}, 19)...)
	g.press(engine.Drop)
	equal(t, "status", g.Status(), components.Lost)
	equal(t, "the banner", g.look().Banner.Lines[0], "Score 0")
}
