package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// sweepingGame is about to make a 64 that has three blocks to sweep.
func sweepingGame(t *testing.T, schedule engine.Schedule) game {
	config := rules.Classic()
	config.Sweeps = true
	board, err := config.ParseBoard([]string{"+ 8 - * .", "* 60 + 4 -"})
	if err != nil {
		t.Fatal(err)
	}
	return beginWith(t, config, schedule, 0, &board)
}

func removeDead(w *engine.World) {
	if w.Happened(engine.Vanished) {
		for block := range w.All(components.Dead) {
			systems.RemoveBlock(w, block)
		}
	}
}

func sweepDead(w *engine.World) {
	if len(systems.TakeUnswept(w)) > 0 {
		for block := range w.All(components.Dead) {
			systems.SweepBlock(w, block)
		}
	}
}

func TestATargetSweepsOnceWhoeverDoesIt(t *testing.T) {
	after := func(name string, run func(*engine.World)) engine.Schedule {
		return systems.Schedule().InsertAfter("Vanish", engine.System{Name: name, Run: run})
	}
	for name, c := range map[string]struct {
		schedule        engine.Schedule
		removed, sweeps int
	}{
		"the six systems":          {systems.Schedule(), 3, 3},
		"Sweep":                    {after("Sweep", systems.Sweep), 3, 3},
		"a variant's sweep":        {after("Broom", sweepDead), 2, 2},
		"a blast in the same tick": {after("Sweep", removeDead), 4, 2},
	} {
		removed := only(engine.Removed, sweepingGame(t, c.schedule).rest())
		others := slices.DeleteFunc(slices.Clone(removed), systems.IsSweep)
		if len(removed) != c.removed || len(removed)-len(others) != c.sweeps {
			t.Errorf("%s: %d were removed, %d of them not by a sweep", name, len(removed), len(others))
		}
	}
}

func TestATargetIsCountedOnceWhateverScores(t *testing.T) {
	for name, schedule := range map[string]engine.Schedule{
		"Scoring":         systems.Schedule(),
		"another scoring": systems.Schedule().Replace("Scoring", idle),
	} {
		config := rules.Classic()
		board, _ := config.ParseBoard([]string{"60 + 4 . .", "56 + 8 . ."})
		g := beginWith(t, config, schedule, 0, &board)
		g.rest()
		got := engine.The(g.World(), components.Tally).Vanished
		if got != 2 {
			t.Errorf("%s: the tally is %d", name, got)
		}
	}
}

func expectPanic(t *testing.T, remedy string, run func()) {
	t.Helper()
	defer func() {
		cause := fmt.Sprint(recover())
		if !strings.Contains(cause, remedy) {
			t.Errorf("got %q, want a panic that names %s", cause, remedy)
		}
	}()
	run()
}

func TestABlockOutsideTheWellFailsWithTheRemedy(t *testing.T) {
	g := begin(t, nil)
	systems.SpawnBlock(g.World(), 0, -1, 2)
	expectPanic(t, "components.Intangible", func() { g.rest() })
}

func TestAnUnknownSignFailsWithTheRemedy(t *testing.T) {
	for _, sign := range []components.Sign{0, 3, '&'} {
		g := begin(t, nil, "2 + 2 . .")
		components.Operator.SetValue(g.World().First(components.Operator), sign)
		expectPanic(t, "WithOperator", func() { g.rest() })
	}
}

func TestOnlyAnIntangibleEntityIsNoBlock(t *testing.T) {
	g := begin(t, []string{"2+"})
	at := func(column, row int) engine.Part {
		return engine.With(components.Position, components.PositionData{Column: column, Row: row})
	}
	g.World().Spawn(at(4, 0))
	g.World().Spawn(at(0, -1), engine.Tagged(components.Intangible))
	inTheWay := g.World().Spawn(at(0, 3), engine.Tagged(components.Intangible)).Entity()
	g.do(engine.Drop)
	g.rest()
	g.expectBoard("2 + . . *")
	if components.Position.Get(g.World().Entry(inTheWay)).Row != 3 {
		t.Error("the intangible entity has moved")
	}
}

func TestThePairMovesOnlyWhereItFits(t *testing.T) {
	g := begin(t, []string{"2+"}, tower(3)...)
	g.rest()
	pair, _ := systems.PairOf(g.World())
	for _, c := range []struct {
		columns, rows int
		fits          bool
	}{{0, -1, false}, {4, 0, false}, {0, 5, false}, {3, 7, true}, {-2, -7, true}} {
		if pair.Move(g.World(), c.columns, c.rows) != c.fits {
			t.Errorf("%+v went otherwise", c)
		}
	}
	if g.pairAt() != (components.PositionData{Column: 1}) {
		t.Errorf("the pair is at %+v", g.pairAt())
	}
}
