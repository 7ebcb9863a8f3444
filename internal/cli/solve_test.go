package cli

import (
	"strings"
	"testing"
)

const splitIt = "name: Split it\ngoal: make 64\npairs: 2+ 2+\n60 . . . .\n"

func TestSolvePrintsAShortestSolution(t *testing.T) {
	if got := try(solveCommand, splitIt); got != (outcome{out: "1\tSplit it\tsolved in 2\t+2@1 +2@1\n"}) {
		t.Errorf("got %+v", got)
	}
}

func TestSolveGivesEveryPuzzleItsVerdict(t *testing.T) {
	file := "name: Short\ngoal: make 64\npairs: 2+\n" +
		"name: Long\ngoal: make 64\npairs: " + strings.Repeat("2+ ", 100) + "\n" +
		"name: Typo\ngoal: make 64\npairs: 2?\n" +
		"name: Boast\npar: 1\ngoal: make 64\npairs: 2+ 2+\n60 . . . .\n" + splitIt
	want := outcome{status: 1, out: `1	Short	no solution exists
2	Long	search limit reached: no solution within the first 3 of its pairs
3	Typo	cannot be read
4	Boast	par is 1, but a shortest solution takes 2: [+2@1 +2@1]
5	Split it	solved in 2	+2@1 +2@1
`, err: `puyo64: standard input: line 9: "2?" is not a pair: write a number and then one of + - x /, as in 4+` + "\n"}
	if got := try(solveCommand, file, "--limit", "3"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSolveBuiltin(t *testing.T) {
	got := try(solveCommand, "", "--builtin")
	if got.status != 0 || strings.Count(got.out, "\n") != 70 || strings.Count(got.out, "\tsolved in ") != 70 {
		t.Errorf("got %+v", got)
	}
}

func TestSolveRefusals(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 1, "standard input: no puzzles"},
		{"missing.txt", 1, "missing.txt: "},
		{"--builtin mine.txt", 2, "not both"},
		{"--limit 0", 2, "--limit is 1 to 12"},
		{"--limit 13", 2, "--limit is 1 to 12"},
	} {
		got := try(solveCommand, "", strings.Fields(c.args)...)
		if got.status != c.status || !strings.Contains(got.err, c.says) {
			t.Errorf("solve %s: got %+v, want %d and %q", c.args, got, c.status, c.says)
		}
	}
}

func TestSolvePrintsAnAnswerKeyInWords(t *testing.T) {
	got := try(solveCommand, splitIt, "--words")
	const want = "1\tSplit it\tMake 64.\n" +
		"\t1. Drop the + in column 2 and the 2 in column 3: 60 + 2 = 62.\n" +
		"\t2. Drop the + in column 2 and the 2 in column 3: 62 + 2 = 64.\n"
	if got.status != 0 || got.out != want {
		t.Errorf("got %+v", got)
	}
}
