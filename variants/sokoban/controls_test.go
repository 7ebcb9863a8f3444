package sokoban

import (
	"maps"
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

func TestKeys(t *testing.T) {
	got := map[engine.Key]engine.Action{}
	for _, binding := range Mode().Controls.Bindings {
		for _, key := range binding.Keys {
			got[key] = binding.Action
		}
	}
	want := map[engine.Key]engine.Action{
		"w": engine.Up, "a": engine.Left, "s": engine.Down, "d": engine.Right,
		engine.KeyUp: engine.Up, engine.KeyLeft: engine.Left, engine.KeyDown: engine.Down, engine.KeyRight: engine.Right,
		"u": engine.Undo, "z": engine.Undo, "y": engine.Redo,
		"r": engine.Restart, "n": engine.NextLevel, "b": engine.PreviousLevel,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPointing(t *testing.T) {
	const level = "#########|#@$-$.#-#|#----.###|#########"
	for _, c := range []struct {
		name        string
		column, row int
		want        string
	}{
		{"a box beside the keeper is pushed", 2, 1, "R"},
		{"a walk goes round boxes", 3, 1, "drru"},
		{"a far box is left alone", 4, 1, ""},
		{"a wall", 6, 1, ""},
		{"a sealed cell", 7, 1, ""},
		{"the keeper", 1, 1, ""},
		{"off the board", -1, 99, ""},
	} {
		s, corner := play(t, level, ""), view.Cell(c.column, c.row)
		at := view.Point{X: corner.X + view.Unit - 1, Y: corner.Y + 1}
		if early := point(s.World(), at, false); early != nil {
			t.Errorf("%s: %v before the click", c.name, early)
		}
		for _, action := range point(s.World(), at, true) {
			s.Play(action)
		}
		if got := string(engine.The(s.World(), trail).lurd); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestPointingPastABoxDoesNotPushIt(t *testing.T) {
	if got := point(play(t, corridor("@$-."), "").World(), view.Cell(4, 1), true); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestAWalkIsUndoneAndRedoneAsAWhole(t *testing.T) {
	s := play(t, corridor("@--------$."), "r")
	for _, action := range point(s.World(), view.Cell(9, 1), true) {
		s.Play(action)
	}
	s.Play(engine.Left)
	resumed := play(t, corridor("@--------$."), "")
	resumed.PlayTo(s.Tick(), s.Presses())
	for _, step := range []struct {
		change func() bool
		want   string
	}{{resumed.Undo, "8/0"}, {resumed.Undo, "1/0"}, {resumed.Redo, "8/0"}, {resumed.Redo, "9/0"}} {
		step.change()
		if got := resumed.Result().Text; got != step.want {
			t.Fatalf("got %s, want %s", got, step.want)
		}
	}
}
