package tetromino

import (
	"slices"
	"testing"

	"puyo64/engine"
)

const almostFull = "JJJJJ.JJJJ"

// dropUpright drops an upright I in column 5.
func (g game) dropUpright() { g.press(engine.Flip, engine.Drop) }

func TestEachRowScoresAHundred(t *testing.T) {
	for rows := range 5 {
		g := arranged(t, shapeI, slices.Repeat([]string{almostFull}, rows)...)
		g.w.Progress().Score = 5000 // whatever the level
		g.dropUpright()
		g.wantStack(slices.Repeat([]string{".....I...."}, 4-rows)...)
		equal(t, "score", g.Score(), 5000+100*rows)
		equal(t, "blocks removed", g.count(engine.Removed), 10*rows)
		equal(t, "fanfare", g.count(engine.Boosted), rows/4)
	}
}

func TestRowsApartGoTogetherAndNothingTumbles(t *testing.T) {
	g := arranged(t, shapeI,
		"T.......SS",
		almostFull,
		".LLLL.LL.L",
		almostFull,
		"ZZ.ZZ.ZZZZ")
	g.dropUpright()
	g.wantStack(
		"T.......SS",
		".LLLLILL.L",
		"ZZ.ZZIZZZZ")
	equal(t, "score", g.Score(), 200)
	equal(t, "caption", g.look().Caption, "Double!")
}

func TestEachThousandRaisesTheLevel(t *testing.T) {
	for _, c := range []struct{ before, rises int }{{700, 0}, {800, 1}, {900, 1}, {1000, 0}} {
		g := arranged(t, shapeI, almostFull, almostFull)
		g.w.Progress().Score = c.before
		g.dropUpright()
		equal(t, "level", level(g.w), 1+c.before/1000+c.rises)
		equal(t, "announced", g.count(engine.Advanced), c.rises)
	}
}
