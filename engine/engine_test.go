package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
)

func TestEntitiesMatchAModelUnderAnyChanges(t *testing.T) {
	w, random := enginetest.Start(t, stroll(), engine.Setup{}).World(), engine.NewRand(1)
	tags := []donburi.IComponentType{components.Dead, components.Falling, components.Fresh}
	model := map[donburi.Entity]int{}
	for round := range 300 {
		visits, before := 0, len(model)
		for e := range w.All(components.Value) {
			visits++
			if model[e.Entity()] != *components.Value.Get(e) {
				t.Fatalf("round %d: an entity has another's value", round)
			}
			switch entity := e.Entity(); random.Intn(8) {
			case 0:
				e.Remove()
				delete(model, entity)
				model[w.Spawn(engine.With(components.Value, -round)).Entity()] = -round
				if w.Entry(entity) != nil {
					t.Fatal("a removed entity has an entry")
				}
			case 1, 2:
				e.AddComponent(tags[random.Intn(len(tags))])
			case 3:
				e.RemoveComponent(tags[random.Intn(len(tags))])
			}
		}
		if visits != before {
			t.Fatalf("round %d visited %d of %d", round, visits, before)
		}
		// Creating a set that was first reached by adding is what makes donburi panic.
		e := w.Spawn(engine.With(components.Value, round), engine.Tagged(tags[random.Intn(len(tags))]))
		model[e.Entity()] = round
	}
}

func TestMisuseNamesTheRemedy(t *testing.T) {
	duel := enginetest.Start(t, echoes(), engine.Setup{})
	duel.StepPlayer(0, engine.None)
	for remedy, misuse := range map[string]func(){
		"ask CanStep":     func() { duel.StepPlayer(0, engine.None) },
		"call StepPlayer": func() { duel.Step() },
		"World.Copy":      func() { duel.World().Step(engine.None) },
		`one of ["Walk"]`: func() { stroll().Schedule.InsertAfter("Wlak") },
		"engine.Attach":   func() { engine.The(duel.World(), components.Well) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, remedy) {
					t.Errorf("got %q, want %q", got, remedy)
				}
			}()
			misuse()
		}()
	}
}

func TestOptionsAreFilledAndChecked(t *testing.T) {
	mode := stroll()
	mode.Options = []engine.Option{{Name: "pace", Values: []string{"slow", "fast"}}}
	if got := enginetest.Start(t, mode, engine.Setup{}).Setup().Options["pace"]; got != "slow" {
		t.Errorf("the default is %q", got)
	}
	for _, bad := range []map[string]string{{"pace": "wild"}, {"mood": "slow"}} {
		if _, err := engine.NewSession(mode, engine.Setup{Options: bad}); err == nil {
			t.Errorf("%v was accepted", bad)
		}
	}
}

func TestRedoLastsUntilADifferentMove(t *testing.T) {
	s := enginetest.Start(t, stroll(), engine.Setup{})
	for range 3 {
		s.Play(engine.Right)
	}
	s.Undo()
	s.Undo()
	s.Play(engine.Right)
	if !s.Redo() || s.Score() != 3 {
		t.Fatalf("redo was lost by making the same move; score %d", s.Score())
	}
	s.Undo()
	s.Play(engine.Left)
	if s.Redo() {
		t.Error("redo outlived a different move")
	}
	for s.Undo() {
		continue
	}
	if s.Score() != 0 || len(s.Presses()) != 0 {
		t.Errorf("undoing all leaves score %d and presses %v", s.Score(), s.Presses())
	}
}

func TestOnlyAnUntimedGamesPressesMakeAMove(t *testing.T) {
	mode := stroll()
	mode.Schedule = mode.Schedule.InsertAfter("Walk", engine.System{Name: "Eager", Run: (*engine.World).Commit})
	for _, mode.Untimed = range []bool{true, false} {
		s := enginetest.Start(t, mode, engine.Setup{})
		s.Step()
		s.Step(engine.Right)
		s.Step()
		if first, second := s.Undo(), s.Undo(); first != mode.Untimed || second {
			t.Errorf("untimed %v: the undos gave %v and %v", mode.Untimed, first, second)
		}
	}
}

func TestRivalsSeeEachOtherOneTickLate(t *testing.T) {
	mode := stroll()
	mode.Duel = engine.Duel{Enabled: true}
	s := enginetest.Start(t, mode, engine.Setup{})
	seen := func() []int { return []int{len(s.Worlds()[0].RivalEvents()), len(s.Worlds()[1].RivalEvents())} }
	for _, c := range []struct {
		first, second engine.Action
		want          []int
	}{
		{engine.Right, engine.None, []int{0, 0}},
		{engine.None, engine.Right, []int{0, 1}},
		{engine.None, engine.None, []int{1, 0}},
	} {
		s.Step(c.first, c.second)
		if !slices.Equal(seen(), c.want) {
			t.Errorf("tick %d: saw %v events, want %v", s.Tick(), seen(), c.want)
		}
	}
}

func TestRandIsSplitMix64(t *testing.T) {
	random := engine.NewRand(0)
	if got := random.Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("seed 0 begins with %x: every stored game has changed", got)
	}
}

func TestAQuerySelectsByAllItsComponents(t *testing.T) {
	w := enginetest.Start(t, stroll(), engine.Setup{}).World()
	dead, falling := engine.Tagged(components.Dead), engine.Tagged(components.Falling)
	w.Spawn(engine.With(components.Value, 1))
	w.Spawn(engine.With(components.Value, 2), falling)
	w.Spawn(engine.With(components.Value, 3), falling, dead)
	w.Spawn(falling)
	query := w.Query(components.Value, components.Falling).Without(components.Dead).Without(components.Fresh)
	all := slices.Collect(query.All())
	if len(all) != 1 || query.Count() != 1 || query.First() != all[0] || *components.Value.Get(all[0]) != 2 {
		t.Errorf("got %v", all)
	}
}
