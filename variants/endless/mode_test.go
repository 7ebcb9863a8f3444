package endless_test

import (
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/variants/endless"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, endless.Mode())
}

// game is Endless with a board and pairs of the test's choosing.
type game struct {
	*engine.Session
	t      testing.TB
	events []engine.Event
}

func begin(t testing.TB, rows ...string) *game {
	t.Helper()
	g := &game{Session: enginetest.Start(t, endless.Mode(), engine.Setup{}), t: t}
	g.place(rows...)
	g.toNextPair()
	return g
}

// place clears the board and puts these blocks on it.
func (g *game) place(rows ...string) {
	g.t.Helper()
	board, err := engine.The(g.World(), systems.Rules).ParseBoard(rows)
	if err != nil {
		g.t.Fatal(err)
	}
	for block := range g.World().All(components.Position) {
		if !block.HasComponent(components.Controlled) {
			block.Remove()
		}
	}
	systems.Place(g.World(), &board)
}

func (g *game) toNextPair() {
	for !g.World().Happened(engine.Dealt) && !g.Status().Over() {
		g.step(engine.None)
	}
}

func (g *game) step(action engine.Action) {
	g.Step(action)
	g.events = append(g.events, g.World().Events()...)
}

// drop makes the pair in play a 4 and its operator, lands it at the left wall on a board of
// these rows, and returns the points that it earned.
func (g *game) drop(rows ...string) int {
	g.place(rows...)
	pair, _ := systems.PairOf(g.World())
	components.Value.SetValue(pair.Left, 4)
	before := g.Score()
	for _, action := range []engine.Action{engine.Left, engine.Left, engine.Left, engine.Drop} {
		g.step(action)
	}
	g.toNextPair()
	return g.Score() - before
}

// hit makes a 64 that sweeps two operators: the pair's own, and another.
func (g *game) hit() int { return g.drop("+ . . . .", "60 + . . .") }

// miss lands pairs that make nothing.
func (g *game) miss(pairs int) {
	for range pairs {
		g.drop()
	}
}

func (g *game) count(kind engine.EventKind) (n int) {
	for _, event := range g.events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

func (g *game) lines() string {
	board := systems.Snapshot(g.World())
	return strings.Join(board.Lines(), "/")
}

func (g *game) panel(label string) view.Panel {
	board := enginetest.Look(endless.Mode(), g.World())
	i := slices.IndexFunc(board.Left, func(p view.Panel) bool { return p.Label == label })
	if i < 0 {
		g.t.Fatalf("no panel %q in %+v", label, board.Left)
	}
	return board.Left[i]
}
