package tetromino

import (
	"slices"
	"testing"

	"puyo64/engine"
)

func TestTheSidesAndTheFloorAreSolid(t *testing.T) {
	g := arranged(t, shapeO)
	g.press(times(6, engine.Left)...)
	equal(t, "blocked by the wall", g.count(engine.Blocked), 1)
	g.ticksToLock()
	g.wantStack("OO........", "OO........")

	g = arranged(t, shapeO)
	g.press(times(6, engine.Right)...)
	g.ticksToLock()
	g.wantStack("........OO", "........OO")
}

func TestTheTopEdgeIsOnlyDrawn(t *testing.T) {
	g := arranged(t, shapeI)
	g.press(engine.Flip)
	equal(t, "the highest block", g.pieceCells()[0], cell{Column: 5, Row: -1})
}

func TestAPieceStopsOnFilledCells(t *testing.T) {
	g := arranged(t, shapeT, ".....J....", ".....J....")
	g.ticksToLock()
	g.wantStack("....T.....", "...TTT....", ".....J....", ".....J....")
}

func TestAPieceCannotSlideIntoFilledCells(t *testing.T) {
	g := arranged(t, shapeO, "..J.......")
	g.put(poseData{shape: shapeO, column: 4, row: 18})
	g.press(engine.Left, engine.Left, engine.Drop)
	g.wantStack("...OO.....", "..JOO.....")
}

func TestAPieceFallsARowEachInterval(t *testing.T) {
	for score, interval := range map[int]int{0: 500, 900: 500, 1000: 480, 9000: 320, 23000: 40, 24000: 20, 90000: 20} {
		g := arranged(t, shapeT)
		g.w.Progress().Score = score
		for top := g.pose().row; g.pose().bottom() < 19; g.Step() {
			if want := g.Tick() * 1000 / 60 / interval; g.pose().row-top != want {
				t.Fatalf("score %d, tick %d: fell %d rows, want %d", score, g.Tick(), g.pose().row-top, want)
			}
		}
	}
}

func TestATapOfDownIsOneRow(t *testing.T) {
	for _, score := range []int{0, 9000} {
		g := arranged(t, shapeT)
		g.w.Progress().Score = score
		top := g.pose().row
		for taps := range 10 {
			g.press(engine.Down)
			g.wait(5)
			equal(t, "rows", g.pose().row-top, taps+1)
		}
	}
}

func TestHeldDownIsTwentyTimesAsFast(t *testing.T) {
	// In six ticks, or 100 ms, after the first press.
	for score, rows := range map[int]int{0: 100 * 20 / 500, 9000: 100 * 20 / 320, 15000: 100 * 20 / 200} {
		for _, gap := range []int{2, 3} {
			g := arranged(t, shapeT)
			g.w.Progress().Score = score
			g.press(engine.Down)
			top := g.pose().row
			for range 6 / gap {
				g.wait(gap - 1)
				g.press(engine.Down)
			}
			equal(t, "rows", g.pose().row-top, rows)
		}
	}
}

func TestSoftDropNeitherLocksNorScores(t *testing.T) {
	g := arranged(t, shapeO)
	g.press(times(19+29, engine.Down)...)
	g.wantStack()
	g.press(engine.Down)
	g.wantStack("....OO....", "....OO....")
	equal(t, "score", g.Score(), 0)
}

func TestHardDropLocksAtOnceWhereTheGhostIs(t *testing.T) {
	g := arranged(t, shapeS, "....J.....")
	var ghost []cell
	for _, tile := range g.look().Ghost.Tiles {
		ghost = append(ghost, cell{Column: tile.At.X / 60, Row: tile.At.Y/60 - headroom})
	}
	want := []cell{{Column: 4, Row: 17}, {Column: 5, Row: 17}, {Column: 3, Row: 18}, {Column: 4, Row: 18}}
	equal(t, "the ghost is right", slices.Equal(inOrder(ghost), want), true)
	g.press(engine.Drop)
	g.wantStack("....SS....", "...SS.....", "....J.....")
	equal(t, "events", [3]int{g.count(engine.Dropped), g.count(engine.Landed), g.count(engine.Dealt)}, [3]int{4, 1, 1})
	equal(t, "score", g.Score(), 0)
}
