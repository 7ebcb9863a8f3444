package rules_test

import (
	"testing"

	"pgregory.net/rapid"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
)

// workings are what a random operator may do. Some lose their order, go below zero or have no result.
var workings = []func(a, b int) (int, bool){
	func(a, b int) (int, bool) { return max(a, b), true },
	func(a, b int) (int, bool) { return 2*a - b, true },
	func(a, b int) (int, bool) { return a*10 + b, true },
	func(a, b int) (int, bool) { return (a + b) / 2, (a+b)%2 == 0 },
	func(a, b int) (int, bool) { return a * b * 100_000, true },
}

// anyLaws has any size, order and operators, and a target so small that all three fates are common.
func anyLaws(t *rapid.T) rules.Laws {
	laws := rules.Laws{
		Columns:  rapid.IntRange(rules.MinColumns, rules.MaxColumns).Draw(t, "columns"),
		Rows:     rapid.IntRange(rules.MinRows, rules.MaxRows).Draw(t, "rows"),
		Target:   rapid.IntRange(4, 7).Draw(t, "target"),
		OverDies: rapid.Bool().Draw(t, "over dies"),
		Sweeps:   rapid.Bool().Draw(t, "sweeps"),
		Order:    rapid.SampledFrom([]rules.Order{rules.ClassicOrder, rules.SchoolOrder}).Draw(t, "order"),
	}
	for _, sign := range []byte("&^%")[:rapid.IntRange(0, 3).Draw(t, "own operators")] {
		laws = laws.With(rules.Operator{
			Sign:       sign,
			Precedence: 5 * rapid.IntRange(1, 7).Draw(t, "precedence"),
			Apply:      workings[rapid.IntRange(0, len(workings)-1).Draw(t, "working")],
		})
	}
	return laws
}

func anyOperator(random *engine.Rand, laws rules.Laws) rules.Cell {
	operators := laws.Operators()
	if random.Intn(3) == 0 {
		return rules.Plus
	}
	return operators[random.Intn(len(operators))].Cell()
}

func anyBoard(t *rapid.T) rules.Board {
	laws := anyLaws(t)
	board := rules.NewBoard(laws)
	random := engine.NewRand(rapid.Uint64().Draw(t, "seed"))
	for column := range laws.Columns {
		for row := range laws.Rows {
			operator := anyOperator(&random, laws)
			cells := []rules.Cell{1, 1, 2, 2, 3, operator, operator, operator, operator, rules.Dead, rules.Empty}
			board.Set(column, row, cells[random.Intn(len(cells))])
		}
	}
	return board
}

// worldOf returns the six systems on a board, dealing only what is put in the queue.
func worldOf(t *rapid.T, board rules.Board) *engine.Session {
	mode := classic.Mode()
	mode.Schedule = mode.Schedule.Replace("StageFlow", systems.StageFlow(systems.DealFromQueue, systems.JudgeByTop))
	mode.Start = func(w *engine.World, _ engine.Setup) error {
		systems.Start(w, rules.Config{Laws: board.Laws(), Stages: []rules.Stage{{}}})
		systems.Place(w, &board)
		return nil
	}
	session, err := engine.NewSession(mode, engine.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// runToRest steps until the player is needed, and counts what the systems said on the way.
func runToRest(session *engine.Session, action engine.Action) (outcome rules.Outcome) {
	for session.Step(action); !session.Awaiting(); session.Step() {
		for event := range session.Events() {
			switch {
			case event.Kind == engine.Merged:
				outcome.Waves = event.Depth
			case event.Kind == engine.Vanished:
				outcome.Vanished++
			case systems.IsSweep(event):
				outcome.Swept++
			}
		}
	}
	return outcome
}

func TestTheSystemsTheFastBoardAndThePlainOneAgree(t *testing.T) {
	var total rules.Outcome
	rapid.Check(t, func(t *rapid.T) {
		fast := anyBoard(t)
		slow := plainOf(&fast)
		session := worldOf(t, fast)
		agree := func(byFast, bySlow, bySystems rules.Outcome) {
			world := systems.Snapshot(session.World())
			if byFast != bySlow || byFast != bySystems || plainOf(&fast) != slow || world != fast {
				t.Fatalf("fast %+v %q\nplain %+v %v\nsystems %+v %q",
					byFast, written(&fast), bySlow, slow.cells, bySystems, written(&world))
			}
			total.Vanished += byFast.Vanished
			total.Swept += byFast.Swept
		}
		random := engine.NewRand(rapid.Uint64().Draw(t, "drops"))
		queue := engine.The(session.World(), components.Queue)
		for range 20 {
			pair := rules.Pair{Number: rules.Cell(1 + random.Intn(3)), Operator: anyOperator(&random, slow.Laws)}
			*queue = append(*queue, systems.DealOf(pair, random.Intn(slow.Columns-1)))
		}
		agree(fast.Resolve(), slow.resolve(), runToRest(session, engine.None))
		for {
			session.Step([]engine.Action{engine.None, engine.Flip}[random.Intn(2)])
			pair, ok := systems.PairOf(session.World())
			if !ok {
				return
			}
			column, left, right := pair.At().Column, systems.CellOf(pair.Left), systems.CellOf(pair.Right)
			agree(fast.Drop(column, left, right), slow.drop(column, left, right), runToRest(session, engine.Drop))
		}
	})
	if total.Vanished < 10 || total.Swept < 5 {
		t.Errorf("only %+v in all: the boards are too dull to prove much", total)
	}
}

func TestWaveByWaveEndsWhereResolveDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stepped := anyBoard(t)
		resolved := stepped
		resolved.Resolve()
		for stepped.Settle(); len(stepped.Wave(nil)) > 0; stepped.Settle() {
			stepped.Merge(stepped.Wave(nil))
		}
		if stepped != resolved {
			t.Fatalf("got %q, want %q", written(&stepped), written(&resolved))
		}
	})
}

func TestABoardWithAnyOperatorsIsReadBackAsItIsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		again, err := board.Laws().ParseBoard(board.Lines())
		if err != nil || again != board {
			t.Fatalf("%q is read as %q, %v", board.Lines(), again.Lines(), err)
		}
	})
}
