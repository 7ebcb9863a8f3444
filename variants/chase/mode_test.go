package chase

import (
	"maps"
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, Mode())
}

func TestKeys(t *testing.T) {
	unbound := map[engine.Key]engine.Action{
		"w": engine.Up, "s": engine.Down, "a": engine.Left, "d": engine.Right, "p": engine.Pause, "q": engine.Quit,
		"up": engine.Up, "down": engine.Down, "left": engine.Left, "right": engine.Right,
	}
	for _, binding := range Mode().Controls.Bindings {
		maps.DeleteFunc(unbound, func(key engine.Key, action engine.Action) bool {
			return action == binding.Action && slices.Contains(binding.Keys, key)
		})
	}
	if len(unbound) > 0 {
		t.Errorf("not bound: %v", unbound)
	}
}

func TestAClickSteersToItsSideOfThePlayer(t *testing.T) {
	g := begin(t, "1", "1")
	for spot, want := range map[tile]engine.Action{
		at(15, 5): engine.Up, at(11, 20): engine.Down, at(2, 10): engine.Left, at(20, 19): engine.Right,
	} {
		equal(t, "a click", Mode().Point(g.w, view.At(spot), true)[0], want)
		equal(t, "actions from hovering", len(Mode().Point(g.w, view.At(spot), false)), 0)
	}
}

func TestMovementIsSmooth(t *testing.T) {
	g := quiet(t, 1).sweep()
	g.Step(engine.Right)
	for range 40 {
		before := g.shown(view.Runner)[0]
		g.Step()
		after := g.shown(view.Runner)[0]
		equal(t, "an eighth of a cell on", after.At.X-before.At.X >= 6 && after.At.X-before.At.X <= 9, true)
		equal(t, "the same tile", after, view.Tile{ID: before.ID, At: after.At, Shape: view.Runner, Facing: view.Right, Style: view.Active | view.Exact})
	}
}

// roaming returns a game that never ends: all four monsters circle their corners.
func roaming(t testing.TB) game {
	g := inRoundNumber(t, 3)
	g.stayIn(0)
	g.put(g.player(), outOfTheWay, nowhere, 0)
	g.wait(5 * second)
	return g
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	g := roaming(t)
	equal(t, "allocations", testing.AllocsPerRun(1, func() { g.wait(100) }), 0)
	equal(t, "over", g.Status().Over(), false)
}

func BenchmarkTick(b *testing.B) {
	g := roaming(b)
	for b.Loop() {
		g.Step()
	}
}

func BenchmarkLook(b *testing.B) {
	g, board := roaming(b), view.Board{}
	for b.Loop() {
		board.Reset()
		look(g.w, &board)
	}
}
