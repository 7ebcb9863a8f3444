package tetromino

import (
	"reflect"
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, Mode())
}

func sized(width, height string) engine.Setup {
	return engine.Setup{Options: map[string]string{"width": width, "height": height}}
}

func TestTheFieldIsAFramedGridOfTheChosenSize(t *testing.T) {
	for want, setup := range map[[2]int]engine.Setup{{10, 20}: {}, {4, 8}: sized("4", "8"), {16, 20}: sized("16", "20")} {
		board := begin(t, setup).look()
		equal(t, "frame", board.Frame, view.Grid)
		equal(t, "size", [2]int{board.Columns, board.Rows - board.DangerRows}, want)
	}
}

func TestRowsFillAtAnyWidth(t *testing.T) {
	for _, width := range []string{"4", "7", "16"} {
		g := begin(t, sized(width, "20"))
		for g.Score() == 0 && !g.Status().Over() {
			g.playPiece()
		}
		equal(t, "a row went at width "+width, g.Score() > 0, true)
	}
}

func TestKeys(t *testing.T) {
	got := map[engine.Key]engine.Action{}
	for _, binding := range Mode().Controls.Bindings {
		equal(t, binding.Action.String()+" repeats", binding.Repeats, slices.Contains([]engine.Action{engine.Left, engine.Right, engine.Down}, binding.Action))
		for _, key := range binding.Keys {
			got[key] = binding.Action
		}
	}
	if want := (map[engine.Key]engine.Action{
		"left": engine.Left, "right": engine.Right, "down": engine.Down, "space": engine.Drop,
		"up": engine.Flip, "x": engine.Flip, "z": engine.FlipBack, "c": engine.Hold, "p": engine.Pause,
	}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPointing(t *testing.T) {
	middleOf := func(column, row int) view.Point {
		return view.Point{X: column*view.Unit + view.Unit/2, Y: row*view.Unit + view.Unit/2}
	}
	for name, c := range map[string]struct {
		at     view.Point
		commit bool
		want   []engine.Action
	}{
		"hovering slides":            {middleOf(2, 9), false, times(2, engine.Left)},
		"a click below drops":        {middleOf(5, 9), true, []engine.Action{engine.Right, engine.Drop}},
		"a wall is near enough":      {middleOf(0, 9), true, append(times(3, engine.Left), engine.Drop)},
		"a stack cancels the drop":   {middleOf(9, 9), true, times(2, engine.Right)},
		"a click on the piece turns": {middleOf(4, 1), true, []engine.Action{engine.Flip}},
	} {
		g := arranged(t, shapeT, slices.Repeat([]string{"........J."}, 20)...)
		if got := Mode().Point(g.w, c.at, c.commit); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestDangerRisesWithTheStack(t *testing.T) {
	for height, want := range map[int]int{0: 0, 14: 0, 17: 50, 20: 100} {
		equal(t, "danger", arranged(t, shapeT, slices.Repeat([]string{"J........."}, height)...).look().Danger, want)
	}
}

func TestNothingChangesDuringARest(t *testing.T) {
	g, random, slept := begin(t, engine.Setup{Seed: 5}), engine.NewRand(5), 0
	for !g.Status().Over() {
		g.press(engine.Action(random.Intn(int(engine.Drop))))
		before, rest := g.look(), g.Rest()
		g.wait(rest - 1)
		slept += rest - 1
		if !reflect.DeepEqual(g.look(), before) {
			t.Fatalf("tick %d: the picture changed within a rest of %d", g.Tick(), rest)
		}
		g.Step()
	}
	equal(t, "most ticks were slept through", slept > g.Tick()*3/4, true)
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	g := arranged(t, shapeT, almostFull)
	g.wait(40)
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		for range 100 {
			g.Step()
		}
	}), 0)
}

func TestANewPieceIsSeenWholeInEveryTurn(t *testing.T) {
	for _, kind := range allShapes {
		g := arranged(t, kind)
		for turns := range 4 {
			tiles := g.look().Tiles
			if len(tiles) != 4 || slices.ContainsFunc(tiles, func(tile view.Tile) bool { return tile.At.Y < 0 }) {
				t.Errorf("%c after %d turns is cut: %+v", shapeLetters[kind], turns, tiles)
			}
			g.press(engine.Flip)
		}
	}
}

func TestAClickDropsOnTheGhostThatHoveringShows(t *testing.T) {
	for _, kind := range allShapes {
		for x := 0; x < 10*view.Unit; x += 25 {
			g := arranged(t, kind)
			at := view.Point{X: x, Y: 15 * view.Unit}
			g.press(point(g.w, at, false)...)
			g.press(engine.Flip)
			g.press(point(g.w, at, false)...)
			if got := point(g.w, at, true); !slices.Equal(got, []engine.Action{engine.Drop}) {
				t.Errorf("%c at x = %d: the click is %v", shapeLetters[kind], x, got)
			}
		}
	}
}
