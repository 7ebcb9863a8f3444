package paint_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/paint"
	"puyo64/view"
)

// film draws a screen each time the painter asks, and returns the frames.
func film(t *testing.T, p *paint.Painter, s *view.Screen, events ...engine.Event) (frames [][]canvas.Cell) {
	for now := time.Second; now > 0; events = nil {
		if now > 6*time.Second {
			t.Fatalf("the screen never rests:\n%s", p)
		}
		p.Observe(s, events, now)
		now = p.Draw(s, now).Wake
		frames = append(frames, slices.Clone(p.Cells))
	}
	return frames
}

func well(tiles ...view.Tile) *view.Screen {
	return &view.Screen{Layout: view.Play, Boards: []view.Board{{Columns: 5, Rows: 8, Tiles: tiles}}}
}

func TestCelebrationsEndAndLeaveNothingBehind(t *testing.T) {
	lengths := map[view.Mood]int{}
	for mood := view.Calm; mood <= view.Sad; mood++ {
		s, still := well(), newPainter(80, 24)
		s.Dialog, still.ReducedMotion = &view.Dialog{Mood: mood, Title: "Done"}, true
		frames, stills := film(t, newPainter(80, 24), s), film(t, still, s)
		if len(stills) != 1 || !slices.Equal(frames[len(frames)-1], stills[0]) {
			t.Errorf("mood %d ends unlike its picture under reduced motion", mood)
		}
		lengths[mood] = len(frames)
	}
	othersAreStill := lengths[view.Calm] == 1 && lengths[view.Sad] == 1
	if !othersAreStill || lengths[view.Glad] < 10 || lengths[view.Triumphant] <= lengths[view.Glad] {
		t.Errorf("frames by mood: %v", lengths)
	}
}

func TestEveryEffectEnds(t *testing.T) {
	for kind := engine.Dealt; kind <= engine.Conceded; kind++ {
		s := well()
		s.Boards[0].Right = []view.Panel{{Role: view.Score, Label: "Score", Value: "5"}}
		event := engine.Event{Kind: kind, At: view.Cell(2, 2), To: view.Cell(2, 7), Value: 5}
		frames := film(t, newPainter(80, 24), s, event)
		rest := film(t, newPainter(80, 24), s)
		if !slices.Equal(frames[len(frames)-1], rest[0]) {
			t.Errorf("event %d leaves a trace", kind)
		}
	}
}

func TestOperandsFlashBesideTheirResult(t *testing.T) {
	operand := view.Tile{ID: 7, Shape: view.Number, Label: "56", At: view.Cell(2, 7)}
	absorbed := []engine.Event{{Kind: engine.Absorbed, Entity: 7, At: operand.At, To: view.Cell(0, 7)}}
	for name, test := range map[string]struct {
		still, shown bool
		cut          int
	}{"as usual": {shown: true}, "under reduced motion": {still: true}, "after an undo": {cut: 1}} {
		p, merged := newPainter(80, 24), well()
		p.ReducedMotion = test.still
		p.Draw(well(operand), time.Second)
		p.Observe(merged, absorbed, time.Second)
		merged.Cut = test.cut
		p.Observe(merged, nil, time.Second)
		p.Draw(merged, time.Second)
		i := slices.IndexFunc(p.Cells, func(c canvas.Cell) bool { return c.Rune == '5' })
		lit := i >= 0 && p.Cells[i].Bg.Basic() == p.Flash.Basic()
		if lit != test.shown {
			t.Errorf("%s, flashing is %v:\n%s", name, lit, p)
		}
	}
}

func TestTheLogoMovesUnlessMotionIsReduced(t *testing.T) {
	home := start(t, app.Config{}).Screen()
	for _, ascii := range []bool{false, true} {
		for _, still := range []bool{false, true} {
			p := newPainter(80, 24)
			p.PlainBorders, p.ReducedMotion = ascii, still
			wake, before := p.Draw(home, time.Second).Wake, p.String()
			p.Draw(home, max(wake, time.Second+1))
			moves := p.String() != before
			if moves == still || (wake > 0) == still {
				t.Errorf("ASCII %v, reduced motion %v: moves %v, wakes at %v", ascii, still, moves, wake)
			}
		}
	}
}

func TestALargeMapKeepsItsFocusInSight(t *testing.T) {
	const side = 200
	for _, p := range []*paint.Painter{newPainter(80, 24), newPainter(40, 40), newPainter(30, 12)} {
		for step := range side {
			at := view.Cell(step, side-1-step)
			p.Draw(&view.Screen{Layout: view.Play, Boards: []view.Board{{
				Frame: view.Map, Columns: side, Rows: side, Focus: at, Tiles: []view.Tile{{Shape: view.Walker, At: at}},
			}}}, 0)
			picture := p.String()
			pointsLeft := strings.Contains(picture, "◄")
			if !strings.Contains(picture, "♀") || step == 0 && pointsLeft || step == side/2 && !pointsLeft {
				t.Fatalf("at step %d:\n%s", step, picture)
			}
		}
	}
}

func TestTilesGrowWithTheTerminal(t *testing.T) {
	last := 0
	for _, height := range []int{14, 20, 24, 40, 48, 56, 70} {
		p, area := newPainter(3*height+8, height), 0
		p.Draw(well(view.Tile{Shape: view.Number, Hue: view.Green, Label: "8", At: view.Cell(0, 7)}), 0)
		for _, cell := range p.Cells {
			if cell.Bg == p.Face(view.Green) || cell.Fg == p.Face(view.Green) {
				area++
			}
		}
		if area <= last {
			t.Errorf("a tile has %d cells in %d rows, and had %d in fewer", area, height, last)
		}
		last = area
	}
}
