package systems_test

import (
	"reflect"
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

func with(run func(*engine.World)) engine.Schedule {
	return systems.Schedule().InsertAfter("Gravity", engine.System{Name: "Own", Run: run})
}

func idle(*engine.World) {}

// decay lowers every number of the stack three times a second.
func decay(w *engine.World) {
	if w.Tick()%20 != 0 {
		return
	}
	for block := range w.Query(components.Value).Without(components.Controlled, components.Fresh).All() {
		value := components.Value.Get(block)
		*value = max(*value-1, 1)
	}
}

// busyRules make many merges of every kind.
func busyRules() rules.Config {
	config := rules.Classic()
	config.Target, config.Sweeps = 12, true
	config.Stages = []rules.Stage{{Goal: 1000, Speed: 300, MinusPercent: 20, TimesPercent: 10, DividePercent: 10}}
	return config
}

// eachDrop plays at random, and calls check before each hard drop, which check may make.
func eachDrop(t *testing.T, schedule engine.Schedule, check func(game)) {
	for seed := range uint64(8) {
		g := beginWith(t, busyRules(), schedule, seed, nil)
		random := engine.NewRand(seed)
		for g.rest(); g.Status() == components.Playing; g.rest() {
			action := []engine.Action{engine.Left, engine.Right, engine.Flip, engine.Drop}[random.Intn(4)]
			if action == engine.Drop {
				check(g)
			} else {
				g.Step(action)
			}
		}
	}
}

func TestLawfulGoesByWhatSystemsDeclare(t *testing.T) {
	renamed := systems.Schedule()
	for i := range renamed {
		renamed[i].Name = "Sweep"
	}
	bystander := engine.System{Name: "Own", Run: idle, Changes: engine.BetweenMoves}
	for name, c := range map[string]struct {
		schedule engine.Schedule
		want     bool
	}{
		"the six":           {systems.Schedule(), true},
		"other names":       {renamed, true},
		"another judge":     {systems.Schedule().With(systems.Flow(nil, nil)), true},
		"a bystander":       {systems.Schedule().InsertAfter("Merge", bystander), true},
		"one more":          {with(idle), false},
		"another Merge":     {systems.Schedule().Replace("Merge", idle), false},
		"no Vanish":         {slices.Delete(systems.Schedule(), 3, 4), false},
		"Gravity twice":     {systems.Schedule().InsertAfter("Gravity", systems.Schedule()[0]), false},
		"another StageFlow": {systems.Schedule().Replace("StageFlow", idle), false},
	} {
		if systems.Lawful(beginWith(t, rules.Classic(), c.schedule, 0, nil).World()) != c.want {
			t.Errorf("%s: got %v", name, !c.want)
		}
	}
}

func TestTheLawsAndTheSystemsGiveTheSameForecast(t *testing.T) {
	forecasts := func(schedule engine.Schedule) (all []systems.Forecast) {
		eachDrop(t, schedule, func(g game) {
			forecast, ok := systems.Foresee(g.World())
			if !ok {
				t.Fatal("no forecast")
			}
			forecast.Points = 0 // which only the systems know
			all = append(all, forecast)
			g.Step(engine.Drop)
		})
		return all
	}
	byLaws, bySystems := forecasts(systems.Schedule()), forecasts(with(idle))
	for i := range byLaws {
		if !reflect.DeepEqual(byLaws[i], bySystems[i]) {
			t.Fatalf("by the laws %+v, and by the systems %+v", byLaws[i], bySystems[i])
		}
	}
}

func TestAForecastIsTrueUnderASystemThatLowersNumbers(t *testing.T) {
	departures := 0
	eachDrop(t, with(decay), func(g game) {
		forecast, ok := systems.Foresee(g.World())
		pair, _ := systems.PairOf(g.World())
		if !systems.FollowsLaws(g.World(), pair.At().Column, pair.Flipped()) {
			departures++
		}
		g.Step(engine.Drop)
		sameText := func(m systems.ForeseenMerge, e engine.Event) bool { return m.Expression == e.Text }
		merged := only(engine.Merged, g.rest())
		if !ok || !slices.EqualFunc(forecast.Merges, merged, sameText) {
			t.Fatalf("foresaw %+v, and got %+v", forecast.Merges, merged)
		}
		g.expectBoard(forecast.Board.Lines()...)
	})
	if departures < 10 {
		t.Errorf("only %d drops departed from the laws", departures)
	}
}

func TestThereIsNoForecastWhereThereCanBeNoTrueOne(t *testing.T) {
	ticks := 0
	outsideState := func(w *engine.World) {
		ticks++
		w.Progress().Score = ticks % 7
	}
	neverRests := func(w *engine.World) {
		well := engine.The(w, components.Well)
		if well.Phase == components.Resolve && engine.The(w, components.Tally).Landed > 0 {
			well.Unsettle()
		}
	}
	for name, schedule := range map[string]engine.Schedule{
		"state outside the world":  with(outsideState),
		"a board that never rests": with(neverRests),
		"a drop that does nothing": systems.Schedule().Replace("Input", idle),
	} {
		g := beginWith(t, rules.Classic(), schedule, 0, nil)
		g.rest()
		forecast, ok := systems.Foresee(g.World())
		if ok {
			t.Errorf("%s: foresaw %+v", name, forecast)
		}
	}
}
