package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/lang"
)

func ExampleSession_Inspect() {
	session, _ := engine.NewSession(stroll(), engine.Setup{})
	for tick := session.Inspect(engine.Right); !tick.Done(); {
		report := tick.Next()
		fmt.Println(report.Name, "emitted", report.Events[0].Kind)
		for _, change := range report.Changes {
			fmt.Println(change.Before, "→", change.After)
		}
	}
	// Output:
	// Walk emitted Scored
	// Score:0 → Score:1
	// Column:0 → Column:1
}

func TestAnInspectedGameIsTheSameGame(t *testing.T) {
	mode := tangledMode()
	mode.Duel = engine.Duel{Enabled: true}
	s := enginetest.Start(t, mode, engine.Setup{})
	for range 10 {
		for tick := s.Inspect(engine.Right, engine.Left); !tick.Done(); {
			tick.Next()
		}
	}
	checkAgainstReplay(t, "inspected", mode, s)
}

func TestAReportNamesEachKindOfChange(t *testing.T) {
	start := func(w *engine.World) {
		w.Spawn(engine.With(components.Value, 1))
		w.First(components.Position).AddComponent(components.Fresh)
	}
	s := enginetest.Start(t, endless(start, func(w *engine.World) {
		w.First(components.Position).AddComponent(components.Dead)
		w.First(components.Position).RemoveComponent(components.Fresh)
		w.First(components.Value).Remove()
		w.Spawn(engine.With(components.Value, 2))
		w.Rand.Uint64()
	}), engine.Setup{})
	tick := s.Inspect()
	tick.Next()
	var kinds []engine.ChangeKind
	for _, change := range tick.Next().Changes {
		kinds = append(kinds, change.Kind)
	}
	want := []engine.ChangeKind{engine.Changed, engine.Added, engine.Taken, engine.Despawned, engine.Spawned}
	if !slices.Equal(kinds, want) {
		t.Errorf("got %v, want %v", kinds, want)
	}
}

func TestAResultIsWordedWhenItIsShown(t *testing.T) {
	onePush := engine.Amount{Value: 1, Unit: engine.Pushes}
	other := lang.New("xx", lang.Sentences{"%d moves": "sevom %d"})
	for want, result := range map[string]engine.Result{
		"850":              {Amounts: []engine.Amount{{Value: 850, Unit: engine.Points}}},
		"sevom 33, 1 push": {Amounts: []engine.Amount{{Value: 33, Unit: engine.Moves}, onePush}},
		"3 of 5":           {Amounts: []engine.Amount{{Value: 3, Of: 5, Unit: engine.Targets}}},
		"1:05.50":          {Amounts: []engine.Amount{{Value: 3930, Unit: engine.Ticks}}},
		"as it is":         {Text: "as it is"},
	} {
		got := result.Words(other)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
