package tetromino

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
)

// drawn returns cells as rows of text, cut to their bounds.
func drawn(cells []cell) string {
	left, right := maxColumns, 0
	for _, c := range cells {
		left, right = min(left, c.Column), max(right, c.Column)
	}
	var rows []string
	for row := cells[0].Row; row <= cells[len(cells)-1].Row; row++ {
		line := ""
		for column := left; column <= right; column++ {
			line += map[bool]string{true: "#", false: "."}[slices.Contains(cells, cell{Column: column, Row: row})]
		}
		rows = append(rows, line)
	}
	return strings.Join(rows, "/")
}

func TestSevenPiecesTurnClockwiseThroughNineteenShapes(t *testing.T) {
	distinct := map[string]bool{}
	for kind, want := range map[shape][4]string{
		shapeI: {"####", "#/#/#/#", "####", "#/#/#/#"},
		shapeO: {"##/##", "##/##", "##/##", "##/##"},
		shapeT: {".#./###", "#./##/#.", "###/.#.", ".#/##/.#"},
		shapeS: {".##/##.", "#./##/.#", ".##/##.", "#./##/.#"},
		shapeZ: {"##./.##", ".#/##/#.", "##./.##", ".#/##/#."},
		shapeJ: {"#../###", "##/#./#.", "###/..#", ".#/.#/##"},
		shapeL: {"..#/###", "#./#./##", "###/#..", "##/.#/.#"},
	} {
		g := arranged(t, kind)
		first := g.pieceCells()
		for i := range 4 {
			equal(t, "turning clockwise", drawn(g.pieceCells()), want[i])
			distinct[drawn(g.pieceCells())] = true
			g.press(engine.Flip)
		}
		for i := range 4 {
			g.press(engine.FlipBack)
			equal(t, "turning back", drawn(g.pieceCells()), want[3-i])
		}
		equal(t, "back where it began", slices.Equal(g.pieceCells(), first), true)
	}
	equal(t, "distinct shapes", len(distinct), 19)
}

func TestTheSquareNeverMovesWhenTurned(t *testing.T) {
	g := arranged(t, shapeO)
	before := g.look().Tiles
	g.press(engine.Flip)
	equal(t, "unmoved", slices.Equal(g.look().Tiles, before), true)
}

// The published tables in full, with y growing upward.
const (
	publishedKicks = `0>R 0,0 -1,0 -1,+1 0,-2 -1,-2
R>0 0,0 +1,0 +1,-1 0,+2 +1,+2
R>2 0,0 +1,0 +1,-1 0,+2 +1,+2
2>R 0,0 -1,0 -1,+1 0,-2 -1,-2
2>L 0,0 +1,0 +1,+1 0,-2 +1,-2
L>2 0,0 -1,0 -1,-1 0,+2 -1,+2
L>0 0,0 -1,0 -1,-1 0,+2 -1,+2
0>L 0,0 +1,0 +1,+1 0,-2 +1,-2`
	publishedLongKicks = `0>R 0,0 -2,0 +1,0 -2,-1 +1,+2
R>0 0,0 +2,0 -1,0 +2,+1 -1,-2
R>2 0,0 -1,0 +2,0 -1,+2 +2,-1
2>R 0,0 +1,0 -2,0 +1,-2 -2,+1
2>L 0,0 +2,0 -1,0 +2,+1 -1,-2
L>2 0,0 -2,0 +1,0 -2,-1 +1,+2
L>0 0,0 +1,0 -2,0 +1,-2 -2,+1
0>L 0,0 -1,0 +2,0 -1,+2 +2,-1`
)

func TestEveryKick(t *testing.T) {
	for table, kinds := range map[string][]shape{
		publishedKicks:     {shapeT, shapeS, shapeZ, shapeJ, shapeL},
		publishedLongKicks: {shapeI},
	} {
		for line := range strings.Lines(table) {
			for test := range 5 {
				taken := false
				for _, kind := range kinds {
					from, action, tries := readKicks(t, kind, line)
					taken = kickInCave(t, from, action, tries[test:], tries[:test]) || taken
				}
				if !taken {
					t.Errorf("no piece took kick %d of %s", test+1, line)
				}
			}
		}
	}
}

func readKicks(t *testing.T, kind shape, line string) (from poseData, action engine.Action, tries []poseData) {
	from = poseData{shape: kind, state: state(strings.IndexByte("0R2L", line[0])), column: 3, row: 8}
	to := from
	to.state, action = state(strings.IndexByte("0R2L", line[2])), engine.FlipBack
	if to.state == (from.state+1)%states {
		action = engine.Flip
	}
	for _, offset := range strings.Fields(line)[1:] {
		var x, y int
		if _, err := fmt.Sscanf(offset, "%d,%d", &x, &y); err != nil {
			t.Fatal(err)
		}
		tries = append(tries, to.moved(x, -y))
	}
	return from, action, tries
}

// kickInCave turns a piece where only the earlier tries are obstructed, and expects the first of
// the later ones, which are left as free as they can be. It reports false if that cannot be
// arranged, because the piece's own cells make room for an earlier try.
func kickInCave(t *testing.T, from poseData, action engine.Action, later, earlier []poseData) bool {
	g, start, end := arranged(t, from.shape), from.cells(), later[0].cells()
	for _, try := range earlier {
		cells := try.cells()
		i := slices.IndexFunc(cells[:], func(c cell) bool { return !slices.Contains(start[:], c) && !slices.Contains(end[:], c) })
		if i < 0 {
			return false
		}
		g.addBlock(cells[i], shapeO)
	}
	g.put(from)
	g.press(action)
	if !slices.Equal(g.pieceCells(), inOrder(end[:])) || g.pose() != later[0] {
		t.Errorf("%v from %+v ended in %+v, want %+v", action, from, g.pose(), later[0])
	}
	return true
}

func TestATurnWithNoRoomChangesNothing(t *testing.T) {
	g := arranged(t, shapeI, slices.Repeat([]string{"OOOO.OOOOO"}, 10)...)
	upright := poseData{shape: shapeI, state: stateR, column: 2, row: 15}
	g.put(upright)
	for _, action := range []engine.Action{engine.Flip, engine.FlipBack} {
		g.press(action)
		equal(t, "pose", g.pose(), upright)
		equal(t, "blocked", g.count(engine.Blocked), 1)
	}
}

func TestATKicksIntoASlotThatNoFallReaches(t *testing.T) {
	g := arranged(t, shapeT,
		"JJ........",
		"J.........",
		"J.OOOOOOOO",
		"J..OOOOOOO",
		"J.OOOOOOOO")
	g.put(poseData{shape: shapeT, column: 1, row: 15})
	g.press(engine.Flip, engine.Drop)
	g.wantStack("JJ........", "J.........")
}
