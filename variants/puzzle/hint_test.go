package puzzle

import (
	"strconv"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

func TestAHintGivesTheColumnsAndThenTheMove(t *testing.T) {
	w := begin(t, fourWays).World()
	for asked, want := range map[int]struct{ text, labels string }{
		1: {"Drop it in columns 2 and 3.", ""},
		2: {"Drop it in columns 2 and 3, with the + on the left, for 60 + 4 = 64.", "+4"},
	} {
		got := hint(w, asked)
		if got.Phrase.String() != want.text || len(got.Tiles) != 2 || got.Tiles[0].Label+got.Tiles[1].Label != want.labels ||
			got.Tiles[0].At != view.Cell(1, 7) || got.Tiles[1].At != view.Cell(2, 7) {
			t.Errorf("asked %d times: %+v", asked, got)
		}
	}
}

func TestAHintSaysWhenTheWayIsShut(t *testing.T) {
	for _, c := range []struct {
		level   string
		actions []engine.Action
		says    string
	}{
		{fourWays, []engine.Action{engine.Right, engine.Right, engine.Drop}, "For par, undo"},
		{"goal: make 64\npairs: 4+ 8+\n60 . . . .", []engine.Action{engine.Drop}, "no solution from here. Undo"},
		{"goal: make 64\npairs: 2+", nil, "This puzzle has no solution"},
		{"goal: make 64\npairs: " + strings.Repeat("2+ ", 100), nil, "No solution in the next 7 pairs"},
		{"goal: make 64\npairs: 4+\n" + strings.Repeat(". . * . .\n", 5) + ". . * + .\n. . * 60 .", []engine.Action{engine.Left, engine.Down}, "too low"},
	} {
		session := begin(t, c.level)
		for _, action := range c.actions {
			session.Play(action)
		}
		if got := hint(session.World(), 1).Phrase.String(); !strings.Contains(got, c.says) {
			t.Errorf("%s\nthe hint is %q, want %q", c.level, got, c.says)
		}
	}
}

func TestAHeldHintKeySearchesOnce(t *testing.T) {
	w := begin(t, "goal: make 64\npairs: "+strings.Repeat("2+ ", 6)).World()
	hint(w, 1)
	rest := remainder(w)
	// No search of this puzzle gives this answer.
	hintSearch.remember(identityOf(&rest, hintLimit), answer{err: task.LimitError(hintLimit)})
	defer func() { hintSearch = memo{} }()
	hint(begin(t, fourWays).World(), 1) // another player's, on the same server
	if got := hint(w, 2).Phrase.String(); !strings.Contains(got, "looks no further") {
		t.Errorf("the second hint searched again, and said %q", got)
	}
}

func TestAHintIsTrueOrAbsentUnderAVariantsSystem(t *testing.T) {
	shrink := func(w *engine.World) {
		if w.Happened(engine.Landed) {
			for block := range w.All(components.Value) {
				*components.Value.Get(block)--
			}
		}
	}
	for name, c := range map[string]struct {
		system func(*engine.World)
		hinted bool
	}{"shrinking": {shrink, false}, "idle": {func(*engine.World) {}, true}} {
		mode := Mode()
		mode.Schedule = mode.Schedule.InsertAfter("Input", engine.System{Name: name, Run: c.system})
		session := enginetest.Start(t, mode, engine.Setup{Text: fourWays, Level: 1})
		session.Play(engine.None)
		got := hint(session.World(), 2)
		if got.Withheld == c.hinted || got.Phrase.IsZero() {
			t.Errorf("%s: the hint is %q", name, got.Phrase)
		}
	}
}

func TestOnlyASearchThatRanToItsEndIsRemembered(t *testing.T) {
	w := begin(t, "goal: make 64\npairs: "+strings.Repeat("4+ ", 6)).World()
	hintSearch = memo{}
	for _, keepGoing := range []bool{false, true} {
		search := ponder(w)
		if search == nil {
			t.Fatal("a search that has not been done is not asked for")
		}
		search(func() bool { return keepGoing })
	}
	if ponder(w) != nil {
		t.Error("the search is asked for again")
	}
}

func TestOnlyTheLatestSearchesAreRemembered(t *testing.T) {
	var m memo
	for i := range memoSize + 1 {
		m.remember(strconv.Itoa(i), answer{})
		m.remember(strconv.Itoa(i), answer{})
	}
	_, hasFirst := m.answers["0"]
	if hasFirst || len(m.answers) != memoSize {
		t.Errorf("it has %d answers, and the first: %v", len(m.answers), hasFirst)
	}
}
