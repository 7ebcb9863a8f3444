package engine_test

import (
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
)

var (
	notes  = donburi.NewComponentType[[]string]().SetName("notes")
	sorts  = []donburi.IComponentType{components.Value, components.Dead, components.Falling, components.Operator, notes}
	member = donburi.NewTag("member")
)

// churn spawns, changes and removes entities at random, so that each world has archetypes of its own.
func churn(w *engine.World) {
	for range w.Rand.Intn(3) {
		w.Spawn(engine.Tagged(member), engine.With(components.Value, w.Rand.Intn(99)))
	}
	for e := range w.All(member) {
		sort := sorts[w.Rand.Intn(len(sorts))]
		switch roll := w.Rand.Intn(10); {
		case roll == 0:
			e.Remove()
		case roll < 3:
			e.RemoveComponent(sort)
		case roll < 6:
			e.AddComponent(sort)
		case e.HasComponent(notes):
			notes.SetValue(e, append(notes.GetValue(e), "seen"))
		}
	}
}

func membersOf(w *engine.World) (all []donburi.Entity) {
	for e := range w.All(member) {
		all = append(all, e.Entity())
	}
	return all
}

func TestARecycledWorldKeepsNothingOfTheLastOne(t *testing.T) {
	mode := endless(nothing, churn)
	var sessions []*engine.Session
	for seed := range uint64(4) {
		sessions = append(sessions, enginetest.Start(t, mode, engine.Setup{Seed: seed}))
	}
	random := engine.NewRand(1)
	for round := range 400 {
		s := sessions[random.Intn(len(sessions))]
		if random.Intn(20) == 0 {
			s.Seek(0, nil)
		}
		ahead, err := s.World().Copy()
		if err != nil {
			t.Fatal(err)
		}
		ticks := random.Intn(6)
		for range ticks {
			ahead.Step(engine.None)
		}
		s.PlayTo(s.Tick()+ticks, nil)
		if ahead.Hash() != s.World().Hash() || !slices.Equal(membersOf(ahead), membersOf(s.World())) {
			t.Fatalf("round %d: the copy played another game", round)
		}
		for range random.Intn(30) {
			ahead.Step(engine.None)
		}
		ahead.Recycle()
	}
}

func TestACopySharesNoTagsValue(t *testing.T) {
	start := func(w *engine.World) { w.Spawn(engine.Tagged(member)) }
	mode := endless(start, func(w *engine.World) { *member.Get(w.First(member)) += "!" })
	s := enginetest.Start(t, mode, engine.Setup{})
	before := s.Hash()
	ahead, err := s.World().Copy()
	if err != nil {
		t.Fatal(err)
	}
	ahead.Step(engine.None)
	if s.Hash() != before {
		t.Error("running the copy changed the original")
	}
}

func TestGoroutinesShareTheSpareWorldsAndNothingElse(t *testing.T) {
	var group sync.WaitGroup
	for _, mode := range []engine.Mode{tangledMode(), endless(nothing, churn), tangledMode(), endless(nothing, churn)} {
		s := enginetest.Start(t, mode, engine.Setup{})
		group.Go(func() {
			for range 100 {
				ahead, err := s.World().Copy()
				if err != nil {
					t.Error(err)
					return
				}
				further, _ := ahead.Copy()
				ahead.Recycle()
				runtime.Gosched() // so that another goroutine overwrites the world that further came from
				further.Step(engine.Right)
				s.Step(engine.Right)
				if further.Hash() != s.World().Hash() {
					t.Error("a copy of a copy played another game")
				}
				further.Recycle()
			}
		})
	}
	group.Wait()
}
