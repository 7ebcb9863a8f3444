package chapter

import (
	"math"
	"strings"
	"testing"

	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
)

func parse(t *testing.T, pairs, board string) *task.Task {
	t.Helper()
	puzzle, err := task.ParseOne("goal: make 64\npairs: " + pairs + "\n" + board)
	if err != nil {
		t.Fatal(err)
	}
	return &puzzle
}

func TestEachBendChangesItsRule(t *testing.T) {
	for _, c := range []struct {
		bend           bend
		pair, board    string
		column         int
		real, whenBent string
	}{
		{pairsStayLevel, "2+", "8 . . . .", 0, "2 . . . ./8 + . . .", "2 + . . ./8 * . . ."},
		{minusAdds, "2-", ". . 8 . .", 0, "6 . . . .", "10 . . . ."},
		{leftToRight, "2+", "8 - . . 4", 2, "2 . . . .", "10 . . . ."},
		{productsAdd, "2x", ". . 8 . .", 0, "16 . . . .", "10 . . . ."},
		{columnsFirst, "2+", ". . 4 . ./+ * * . ./8 * * . .", 0, ". * * . ./14 * * . .", ". + 4 . ./. * * . ./10 * * . ."},
	} {
		puzzle := parse(t, c.pair, strings.ReplaceAll(c.board, "/", "\n"))
		for b, want := range map[bend]string{straight: c.real, c.bend: c.whenBent} {
			end := b.replay(puzzle, []systems.Placement{{Column: c.column}}).End
			if got := strings.Join(end.Lines(), "/"); got != want {
				t.Errorf("%s on %s under bend %d: got %s, want %s", c.pair, c.board, b, got, want)
			}
		}
	}
}

func TestAChapterKnowsItsOwnIdea(t *testing.T) {
	adding, precedence := All[0], All[3]
	plain, long := parse(t, "2+", ". . . . 62"), parse(t, "2+", "70 - . . 4")
	move := []systems.Placement{{Column: 2}}
	if precedence.Needs(plain, move) || !adding.Suffices(plain, move) {
		t.Error("2 + 62 is taken for more than adding")
	}
	if !precedence.Needs(long, move) || adding.Suffices(long, move) {
		t.Error("70 - 2 + 4 is not taken for precedence")
	}
}

func TestDifficultyIsTheModelPlayersTries(t *testing.T) {
	// Two of the eight first moves win: +2@1, the only one that merges, and +2@3.
	puzzle := parse(t, "2+ 8+\npar: 2", "54 . . . .")
	if got, want := Difficulty(puzzle), (7.0+mergeAppeal)/(1+mergeAppeal); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}
