package systems_test

import (
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// game is a session of the systems with no look.
type game struct {
	*engine.Session
	t testing.TB
}

// begin places the rows and queues the pairs, each at column 0. Nothing has run yet.
func begin(t testing.TB, pairs []string, rows ...string) game {
	t.Helper()
	config := rules.Classic()
	board, err := config.ParseBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	schedule := systems.Schedule().Replace("StageFlow", systems.StageFlow(systems.DealFromQueue, systems.JudgeByGoal))
	g := beginWith(t, config, schedule, 0, &board)
	for _, text := range pairs {
		pair, err := config.ParsePair(text)
		if err != nil {
			t.Fatal(err)
		}
		queue := engine.The(g.World(), components.Queue)
		*queue = append(*queue, systems.DealOf(pair, 0))
	}
	return g
}

func beginWith(t testing.TB, config rules.Config, schedule engine.Schedule, seed uint64, board *rules.Board) game {
	t.Helper()
	return game{enginetest.Start(t, engine.Mode{
		ID: "test", Name: "Test", Schedule: schedule, Look: func(*engine.World, *view.Board) {},
		Start: func(w *engine.World, _ engine.Setup) error {
			if systems.Start(w, config); board != nil {
				systems.Place(w, board)
			}
			return nil
		},
	}, engine.Setup{Seed: seed}), t}
}

func (g game) well() *components.WellData { return engine.The(g.World(), components.Well) }

// rest runs until the player is needed, and returns the events on the way.
func (g game) rest() (events []engine.Event) {
	for g.well().Phase != components.Control && g.well().Phase != components.Idle {
		g.Step()
		events = append(events, g.World().Events()...)
	}
	return events
}

func (g game) do(actions ...engine.Action) {
	for _, action := range actions {
		g.rest()
		g.Step(action)
	}
}

func (g game) wait(ticks int) { g.do(make([]engine.Action, ticks)...) }

func (g game) pairAt() components.PositionData {
	g.t.Helper()
	pair, ok := systems.PairOf(g.World())
	if !ok {
		g.t.Fatal("no pair is in play")
	}
	return pair.At()
}

func (g game) expectBoard(want ...string) {
	g.t.Helper()
	if board := systems.Snapshot(g.World()); !slices.Equal(board.Lines(), want) {
		g.t.Fatalf("board is %q, want %q", board.Lines(), want)
	}
}

func only(kind engine.EventKind, events []engine.Event) []engine.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool { return e.Kind != kind })
}

// tower is a stack of dead blocks against the left wall.
func tower(height int) []string {
	return slices.Repeat([]string{"* . . . ."}, height)
}
