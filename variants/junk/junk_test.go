package junk_test

import (
	"slices"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/junk"
	"puyo64/view"
)

// begin returns an untimed game with junk, on a board of a width.
func begin(t *testing.T, columns int) *engine.Session {
	t.Helper()
	mode := classic.Mode()
	mode.Schedule = mode.Schedule.InsertBefore("StageFlow", engine.System{Name: "Junk", Run: junk.Fall})
	mode.Start = func(w *engine.World, _ engine.Setup) error {
		config := rules.Classic()
		config.Columns = columns
		config.Stages = []rules.Stage{{Goal: 9999}}
		systems.Start(w, config)
		junk.Reset(w)
		return nil
	}
	session := enginetest.Start(t, mode, engine.Setup{})
	session.Play(engine.None)
	return session
}

// land drops a pair, and returns the columns in which junk fell before the next one came.
func land(session *engine.Session) (columns []int) {
	w := session.World()
	session.Step(engine.Drop)
	for !w.Happened(engine.Dealt) && session.Status() == components.Playing {
		session.Step()
		for _, event := range w.Events() {
			if event.Kind == engine.Hurt {
				columns = append(columns, event.At.X/view.Unit)
			}
		}
	}
	slices.Sort(columns)
	return columns
}

func TestTheEarliestJunkIsCancelledFirst(t *testing.T) {
	session := begin(t, 5)
	junk.Announce(session.World(), 2)
	land(session)
	junk.Announce(session.World(), 2)
	cancelled := junk.Cancel(session.World(), 2)
	if cancelled != 2 {
		t.Fatalf("cancelled %d blocks", cancelled)
	}
	early := land(session)
	late := land(session)
	if len(early) != 0 || !slices.Equal(late, []int{1, 4}) {
		t.Errorf("junk fell in %v and then in %v; want only the later two blocks, in 1 and 4", early, late)
	}
}

func TestJunkVisitsEveryColumnAtAnyWidth(t *testing.T) {
	for columns := rules.MinColumns; columns <= rules.MaxColumns; columns++ {
		session := begin(t, columns)
		junk.Announce(session.World(), columns)
		land(session)
		fallen := land(session)
		if len(slices.Compact(fallen)) != columns {
			t.Errorf("on %d columns junk fell in %v", columns, fallen)
		}
	}
}

func TestBotsExpectJunkWhereItFalls(t *testing.T) {
	session := begin(t, 5)
	w := session.World()
	junk.Announce(w, 3)
	situation, _ := bot.Observe(w)
	situation.Evaluation.Between = junk.Expect(w, 1)
	plan := []bot.Placement{{Column: 0}, {Column: 3}}
	expected, really := situation.Imagine(plan...), bot.Try(w, bot.Pace{}, plan...)
	if !slices.Equal(expected, really) || !strings.Contains(really[1].Board.Lines()[0], "*") {
		t.Errorf("expected %q, and got %q", expected[1].Board.Lines(), really[1].Board.Lines())
	}
}
