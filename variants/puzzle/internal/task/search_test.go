package task

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestShortest(t *testing.T) {
	tower := strings.Repeat("* * * * *\n", 7)
	for _, c := range []struct {
		goal, pairs, board string
		want               string
		err                error
	}{
		{"make 64", "2+ 2+", "60 . . . .", "[+2@1 +2@1]", nil},
		{"make 64", "4+ " + strings.Repeat("2+ ", 99), "60 . . . .", "[+4@1]", nil},
		{"make two 64s", "2+ 4+", "62 . . . 60", "[+2@1 4+@2]", nil},
		{"make two 64s in one drop", "2+ 4+", "62 . . . 60", "[]", ErrNoSolution},
		{"make two 64s in one drop", "2+", ". + . . .\n. 62 . . .\n. 60 . 4 .", "[2+@1]", nil},
		{"nothing over 64", "8-", "70 . . . .", "[-8@1]", nil},
		{"leave no number", "8-", "8 . . . .", "[-8@1]", nil},
		{"leave no number", "8-", "72 . . . 2", "[]", ErrNoSolution},
		{"make 64", "2+ 2+ 2+ 2+", "", "[]", ErrNoSolution},
		{"make 64", "2+ 2+ 2+ 2+ 2+", "", "[]", LimitError(4)},
		{"make 100", "4x", "25 . . . .", "[x4@1]", nil},
		{"make 6", "4/", "24 . . . .", "[/4@1]", nil},
		{"make 6", "5/", "32 . . . .", "[]", ErrNoSolution},
		{"make 10", "2+", "8 - . . 4", "[]", ErrNoSolution},
		{"make 10\narithmetic: school", "2+", "8 - . . 4", "[2+@2]", nil},
		{"score 20", "4+ 2+ 2+ 2+", "60 . . . 62", "[+4@1 2+@2]", nil},
		{"score 15", "2+ 2+ 2+", "", "[2+@0 2+@0 2+@0]", nil},
		{"make 64", "2+ 62+", tower, "[]", ErrNoSolution},
		{"make 64", "2+", "+ . . . .\n62 * * * *\n" + tower[:50], "[2+@0]", nil}, // the goal comes before the danger line
	} {
		puzzle := mustParse(t, fmt.Sprintf("goal: %s\npairs: %s\n%s", c.goal, c.pairs, c.board))
		if got, err := puzzle.Shortest(4); fmt.Sprint(puzzle.Spell(got)) != c.want || !errors.Is(err, c.err) {
			t.Errorf("%vgot %v, %v; want %s, %v", &puzzle, got, err, c.want, c.err)
		}
	}
}

// BenchmarkSixPairs tries all 262,144 lines of puzzles that have no solution.
func BenchmarkSixPairs(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"empty", "goal: make 64\npairs: 2+ 4+ 8+ 2- 4+ 2+"},
		{"crowded", "goal: leave no number\npairs: 2+ 4+ 8- 2+ 4- 2+\n+ 2 + + 4\n8 + - 2 +\n* * * * *\n9 * * * *"},
	} {
		b.Run(c.name, func(b *testing.B) {
			puzzle := mustParse(b, c.text)
			for b.Loop() {
				if _, err := puzzle.Shortest(6); !errors.Is(err, ErrNoSolution) {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestASearchAllocatesNothingForEachLine(t *testing.T) {
	puzzle := mustParse(t, "goal: make 64\npairs: 2+ 4+ 8+ 2-")
	if got := testing.AllocsPerRun(1, func() { _, _ = puzzle.Shortest(4) }); got > 40 {
		t.Errorf("%v allocations for 4,096 lines", got)
	}
}

func TestASurveyCountsTheShortestSolutionsAndStopsWhenTold(t *testing.T) {
	puzzle := mustParse(t, "goal: make 64\npairs: 4+ 4+\n. . 60 . .")
	first, count, err := puzzle.Survey(2, func() bool { return true })
	if fmt.Sprint(puzzle.Spell(first)) != "[4+@0]" || count != 2 || err != nil {
		t.Errorf("got %v, %d, %v", first, count, err)
	}
	puzzle = mustParse(t, "goal: make 64\npairs: "+strings.Repeat("2+ ", 12))
	asked := 0
	_, _, _ = puzzle.Survey(12, func() bool { asked++; return false })
	if asked > 12 {
		t.Errorf("it asked %d times after the first no", asked)
	}
}
