package enginetest_test

import (
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
)

// declaring returns Classic with a plugin of one system.
func declaring(scope engine.Scope, when engine.Moment, run func(*engine.World)) engine.Mode {
	return classic.Mode().With(engine.Plugin{ID: "own", Name: "Own", Changes: scope, Systems: []engine.System{{When: when, Run: run}}})
}

func TestAFalseClaimIsCaught(t *testing.T) {
	raise := func(w *engine.World) {
		for block := range w.All(components.Value) {
			*components.Value.Get(block)++
		}
	}
	landings := 0
	remember := func(w *engine.World) {
		landings++
		w.Progress().Score += landings % 2
	}
	forgetful := declaring(engine.TheWorld, systems.OnLanded, remember).
		With(engine.Plugin{ID: "reset", Name: "Reset", Start: func(*engine.World) { landings = 0 }})
	gutted := classic.Mode()
	gutted.Schedule[2].Run = func(w *engine.World) { engine.The(w, components.Well).Resolved() }
	recount := func(w *engine.World) { engine.The(w, components.Tally).Vanished++ }

	for complaint, mode := range map[string]engine.Mode{
		"declares ScoreOnly":    declaring(engine.ScoreOnly, systems.OnRest, raise),
		"declares BetweenMoves": declaring(engine.BetweenMoves, systems.OnLanded, raise),
		"arrived":               declaring(engine.TheWorld, systems.OnDealt, raise),
		"counted twice":         declaring(engine.TheWorld, systems.OnLanded, recount),
		"keep all state":        forgetful,
		"keep to the laws":      gutted,
	} {
		got := complaintAbout(t, mode)
		if !strings.Contains(got, complaint) {
			t.Errorf("got %q, want %q", got, complaint)
		}
	}
}

func TestAWellThatCannotBePlayedOnIsCaughtWithTheRemedy(t *testing.T) {
	halve := func(w *engine.World) { w.First(components.Controlled).Remove() }
	unsettle := func(w *engine.World) { engine.The(w, components.Well).Unsettle() }
	spawnIn := func(row int) func(*engine.World) {
		return func(w *engine.World) { systems.SpawnBlock(w, 0, row, 4) }
	}
	for complaint, mode := range map[string]engine.Mode{
		"Withdraw":           declaring(engine.TheWorld, systems.OnDealt, halve),
		"once it has landed": declaring(engine.TheWorld, systems.WhileSteering, unsettle),
		"two blocks":         declaring(engine.TheWorld, systems.OnRest, spawnIn(rules.Classic().Rows-1)),
		"hangs in the air":   declaring(engine.TheWorld, systems.OnRest, spawnIn(2)),
		"claims_test.go":     declaring(engine.TheWorld, systems.OnLanded, func(*engine.World) { panic("where?") }),
	} {
		got := complaintAbout(t, mode)
		if !strings.Contains(got, complaint) {
			t.Errorf("got %q, want %q", got, complaint)
		}
	}
}

// complaintAbout returns how Check fails a mode, or "passes".
func complaintAbout(t *testing.T, mode engine.Mode) string {
	v := verdict{TB: t, heard: make(chan string, 1)}
	go func() {
		enginetest.Check(v, mode)
		v.heard <- "passes"
	}()
	return <-v.heard
}
