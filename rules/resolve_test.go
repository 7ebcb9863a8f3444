package rules_test

import (
	"strings"
	"testing"

	"puyo64/rules"
)

var (
	classicLaws = rules.Classic().Laws
	sweeping    = rules.Laws{Columns: 5, Rows: 8, Target: 64, OverDies: true, Sweeps: true}
)

// parse reads a board whose rows are apart by slashes.
func parse(t *testing.T, laws rules.Laws, rows string) rules.Board {
	t.Helper()
	board, err := laws.ParseBoard(strings.Split(rows, "/"))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func written(b *rules.Board) string { return strings.Join(b.Lines(), "/") }

func TestRunsReadTheSameInARowAndAColumn(t *testing.T) {
	for _, c := range []struct{ run, expression, left string }{
		{"2 + 4", "2 + 4 = 6", "6"},
		{"2 - 8", "|2 − 8| = 6", "6"},
		{"4 - 4", "4 − 4 = 0", "*"},
		{"60 + 4", "60 + 4 = 64", ""},
		{"72 - 8", "72 − 8 = 64", ""},
		{"8 - 2 + 4", "8 − (2 + 4) = 2", "2"},
		{"2 + 4 - 8", "|(2 + 4) − 8| = 2", "2"},
		{"8 - 4 - 2", "8 − 4 − 2 = 2", "2"},
		{"60 + 4 + 2", "60 + 4 + 2 = 66", "66"},
		{"70 - 4 + 2", "70 − (4 + 2) = 64", ""},
	} {
		cells := strings.Fields(c.run)
		row := c.run + strings.Repeat(" .", 5-len(cells))
		column := strings.Join(cells, " . . . ./") + " . . . ."
		for _, rows := range []string{row, column} {
			board := parse(t, classicLaws, rows)
			expression := board.Expression(board.Wave(nil)[0])
			board.Resolve()
			if left := strings.TrimSuffix(written(&board), " . . . ."); expression != c.expression || left != c.left {
				t.Errorf("%s: %s leaves %q, want %s and %q", rows, expression, left, c.expression, c.left)
			}
		}
	}
}

func TestResolve(t *testing.T) {
	for _, c := range []struct {
		name          string
		laws          rules.Laws
		before, after string
		want          rules.Outcome
	}{
		{"blocks fall", classicLaws, "2 . + . ./. . . . .", "2 . + . .", rules.Outcome{}},
		{"a dead block joins nothing", classicLaws, "2 + * + 2", "2 + * + 2", rules.Outcome{}},
		{"rows go before columns", classicLaws, "2 . . . ./+ . . . ./4 - 4 . .", "2 . . . ./+ . . . ./* . . . .", rules.Outcome{Waves: 1}},
		{"rows merge all at once", classicLaws, ". . 2 + 2/4 + 4 * *", "8 . 4 * *", rules.Outcome{Waves: 1}},
		{"a cascade", classicLaws, ". + 58 . ./8 - 2 . .", "", rules.Outcome{Waves: 2, Vanished: 1}},
		{"a plain 64 sweeps nothing", classicLaws, "* 60 + 4 -", "* . . . -", rules.Outcome{Waves: 1, Vanished: 1}},
		{"over the target dies", sweeping, "60 + 8 . .", "* . . . .", rules.Outcome{Waves: 1}},
		{"a sweep spares numbers and far blocks", sweeping, "+ 8 - * ./* 60 + 4 -", ". 8 . * -", rules.Outcome{Waves: 1, Vanished: 1, Swept: 3}},
		{"a sweep takes what died in its wave", sweeping, "4 - 4 . ./60 + 4 . .", "", rules.Outcome{Waves: 1, Vanished: 1, Swept: 1}},
	} {
		board := parse(t, c.laws, c.before)
		if got := board.Resolve(); got != c.want || written(&board) != c.after {
			t.Errorf("%s: got %q and %+v, want %q and %+v", c.name, written(&board), got, c.after, c.want)
		}
	}
}

func TestTheTopRowMergesLikeAnyOther(t *testing.T) {
	board := parse(t, rules.Laws{Columns: 4, Rows: 4, Target: 64}, "+ . . ./2 . . ./* . . .")
	if board.Drop(0, 4, rules.Plus); board.ToppedOut() || written(&board) != "6 . . ./* + . ." {
		t.Errorf("got %q", written(&board))
	}
}

func TestTheFirstTargetOfAGamePaysNothing(t *testing.T) {
	config := rules.Classic()
	for _, c := range [][3]int{{0, 0, 0}, {0, 1, 0}, {0, 3, 20}, {1, 1, 10}, {5, 2, 20}} {
		if got := config.PointsFor(c[0], c[1]); got != c[2] {
			t.Errorf("%d after %d pay %d, want %d", c[1], c[0], got, c[2])
		}
	}
}

func TestANumberStopsGrowingBeforeItOverflows(t *testing.T) {
	board := rules.NewBoard(rules.Classic().Laws)
	board.Set(0, 7, 999_000_000)
	for range 3 {
		board.Drop(1, rules.Plus, 999_000_000)
	}
	if got := board.Lines(); len(got) != 1 || got[0] != "999999999 . . . ." {
		t.Errorf("got %q", got)
	}
}
