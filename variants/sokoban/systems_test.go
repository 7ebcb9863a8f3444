package sokoban

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/view"
)

func TestMoves(t *testing.T) {
	for _, c := range []struct{ rule, from, moves, to, count string }{
		{"a step onto floor", "@-$.", "r", "-@$.", "1/0"},
		{"a step onto a goal", "@.$-", "r", "-+$-", "1/0"},
		{"a goal shows again after the player", "+-$-", "r", ".@$-", "1/0"},
		{"walls block", "@-$.", "lud", "@-$.", "0/0"},
		{"a push onto floor", "@$-.", "r", "-@$.", "1/1"},
		{"a push onto a goal", "@$.$.", "r", "-@*$.", "1/1"},
		{"a goal shows again after a box", "@*--$.", "rr", "-.@$$.", "2/2"},
		{"no push into a wall", ".@$", "r", ".@$", "0/0"},
		{"no push of two boxes", "@$$..", "r", "@$$..", "0/0"},
		{"no push into a box on a goal", "@$*.", "r", "@$*.", "0/0"},
		{"no pull", "-@$.", "l", "@-$.", "1/0"},
		{"no move after the win", "@$.-", "rrl", "-@*-", "1/1"},
	} {
		s := play(t, corridor(c.from), c.moves)
		if got := sketch(s); got != corridor(c.to) || s.Result().Text != c.count {
			t.Errorf("%s: got %s after %s, want %s after %s", c.rule, got, s.Result().Text, corridor(c.to), c.count)
		}
	}
}

func TestFrozenBoxesHoldLikeAWall(t *testing.T) {
	if got := sketch(play(t, "#####|#$.@**|####**", "r")); got != "##### |#$.@**|####**" {
		t.Errorf("got %s", got)
	}
}

func TestWonAsSoonAsNoBoxIsOffAGoal(t *testing.T) {
	for _, c := range []struct {
		row, moves string
		want       components.Status
	}{
		{".$@$.", "r", components.Playing},
		{".$@$.", "rll", components.Won},
		{"@*", "", components.Won},
		{"@$.#*#$", "r", components.Won}, // the rest is out of reach
		{".@$-", "rlr", components.Playing},
	} {
		if got := play(t, corridor(c.row), c.moves).Status(); got != c.want {
			t.Errorf("%s after %q: %v, want %v", c.row, c.moves, got, c.want)
		}
	}
}

func TestOnlyAMoveChangesTheGame(t *testing.T) {
	s := play(t, "", "u")
	before := seen(s)
	for _, action := range []engine.Action{engine.None, engine.Flip, engine.FlipBack, engine.Drop, engine.Hold, engine.Continue} {
		if s.Step(action); !s.Awaiting() || !reflect.DeepEqual(seen(s), before) {
			t.Errorf("%v changed the game, or did not wait for a key", action)
		}
	}
	if allocations := testing.AllocsPerRun(100, func() { s.Step() }); allocations != 0 {
		t.Errorf("an idle tick allocates %v times", allocations)
	}
}

func TestEvents(t *testing.T) {
	for moves, want := range map[string][]engine.EventKind{
		"u":   {engine.Blocked},
		"r":   {engine.Moved},
		"rr":  {engine.Pushed, engine.Moved},
		"rrr": {engine.Pushed, engine.Moved, engine.Boosted},
	} {
		var got []engine.EventKind
		for event := range play(t, corridor("@-$-."), moves).Events() {
			got = append(got, event.Kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", moves, got, want)
		}
	}
}

func TestUndoRetracesEveryMoveAndRedoRepeatsIt(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := play(t, "", "")
		state := func() string { return sketch(s) + s.Result().Text }
		states := []string{state()}
		for _, action := range rapid.SliceOfN(rapid.SampledFrom(actions), 5, 25).Draw(r, "actions") {
			if s.Play(action); state() != states[len(states)-1] {
				states = append(states, state())
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			if !s.Undo() || state() != states[i] {
				r.Fatalf("undo gave %s, want %s", state(), states[i])
			}
		}
		if s.Undo() {
			r.Fatal("undid a move that was not made")
		}
		for _, want := range states[1:] {
			if !s.Redo() || state() != want {
				r.Fatalf("redo gave %s, want %s", state(), want)
			}
		}
	})
}

func TestRedoLastsUntilADifferentMove(t *testing.T) {
	for action, lasts := range map[engine.Action]bool{engine.Right: true, engine.Up: true, engine.Left: false} {
		s := play(t, corridor("-@$--."), "rr")
		s.Undo()
		s.Undo()
		if s.Play(action); s.Redo() != lasts {
			t.Errorf("redo after %v: want %v", action, lasts)
		}
	}
}

func TestResult(t *testing.T) {
	if got := play(t, "", "ur").Result(); got.Text != "2/1" || got.Rank != nil || got.Share != "" {
		t.Errorf("unsolved: got %+v", got)
	}
	want := engine.Result{
		Amounts: []engine.Amount{{Value: 10, Unit: engine.Moves}, {Value: 4, Unit: engine.Pushes}},
		Text:    "10/4",
		Rank:    []int{-10, -4},
		Stars:   view.Stars{Earned: 3, Of: 3},
		Share:   "UrdrddrUUU",
	}
	if got := play(t, "", "d"+"urdrddruuu").Result(); !reflect.DeepEqual(got, want) {
		t.Errorf("solved after a blocked step: got %+v, want %+v", got, want)
	}
}

func TestStars(t *testing.T) {
	for moves, want := range map[int]int{19: 3, 22: 3, 23: 2, 30: 2, 31: 1} {
		if got := stars(moves, 20); got != (view.Stars{Earned: want, Of: 3}) {
			t.Errorf("%d moves at par 20: got %+v, want %d", moves, got, want)
		}
	}
	if got := play(t, corridor("@$."), "r").Result().Stars; got.Of != 0 {
		t.Errorf("with no par: got %+v", got)
	}
}

// An undo plays the game again, so its cost grows with the moves and the crates.
func BenchmarkUndoAfter2000MovesAmong100Crates(b *testing.B) {
	s := enginetest.Start(b, Mode(), engine.Setup{Text: "52#|#@49-#|2(#50$#|#50.#|)52#"})
	for range 1000 {
		s.Play(engine.Right)
		s.Play(engine.Left)
	}
	for b.Loop() {
		s.Undo()
		s.Redo()
	}
}
