package tetromino

import (
	"math"
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
)

// playPiece turns, slides and drops the piece where it leaves the tidiest stack.
func (g game) playPiece() {
	s, best, least := stackOf(g.w), g.pose(), math.MaxInt
	for p := g.pose(); p.state < states; p.state++ {
		for p.column = -2; p.column < s.columns; p.column++ {
			if !s.fits(p) {
				continue
			}
			if cost := untidiness(s, s.landing(p)); cost < least {
				best, least = p, cost
			}
		}
	}
	g.press(times(int(best.state), engine.Flip)...)
	columns := best.column - g.pose().column
	g.press(slices.Concat(times(max(columns, 0), engine.Right), times(max(-columns, 0), engine.Left))...)
	g.press(engine.Drop)
}

// untidiness weighs the height of a landing, the holes under the stack and the steps along its top.
func untidiness(s stack, landing poseData) int {
	cost := 0
	for _, c := range landing.cells() {
		s.fill(c)
		cost -= c.Row
	}
	last := 0
	for column := range s.columns {
		top := -hiddenRows
		for s.free(cell{Column: column, Row: top}) {
			top++
		}
		for row := top; row < s.rows; row++ {
			if s.free(cell{Column: column, Row: row}) {
				cost += 12
			}
		}
		if column > 0 {
			cost += max(top-last, last-top)
		}
		last = top
	}
	return cost
}

func TestABotClearsAHundredRows(t *testing.T) {
	for seed := range uint64(5) {
		g, pieces := begin(t, engine.Setup{Seed: seed}), 0
		counts := engine.The(g.w, tally)
		for ; counts.rows < 100 && !g.Status().Over(); pieces++ {
			g.playPiece()
		}
		equal(t, "status", g.Status(), components.Playing)
		equal(t, "score", g.Score(), 100*counts.rows)
		equal(t, "level", g.look().Left[2].Value, "11")
		equal(t, "blocks left", g.w.Count(origin), 4*(pieces+1)-10*counts.rows)
	}
}

func BenchmarkTick(b *testing.B) {
	g := begin(b, engine.Setup{})
	for b.Loop() {
		if g.Step(); g.Status().Over() {
			g = begin(b, engine.Setup{})
		}
	}
}
