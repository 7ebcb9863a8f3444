package main

import (
	"slices"
	"strings"
	"testing"

	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

func TestCandidatesAreRepeatableAndKeepTheirPromises(t *testing.T) {
	var first, second strings.Builder
	difference, e := chapter.All[2], effort{seed: 1, sketches: 1000, keep: 3}
	printChapter(&first, difference, []recipe{{none, 2}}, e)
	printChapter(&second, difference, []recipe{{none, 2}}, e)
	entries, err := task.Parse([]byte(first.String()))
	if err != nil || len(entries) != e.keep || first.String() != second.String() {
		t.Fatalf("%v in\n%s\nand then\n%s", err, &first, &second)
	}
	for _, entry := range entries {
		solution, err := entry.Shortest(entry.Par)
		if entry.Err != nil || err != nil || len(solution) != 2 || !difference.Needs(&entry.Task, solution) {
			t.Errorf("%vhas %v, %v, %v", &entry.Task, solution, err, entry.Err)
		}
	}
}

func TestDeclutterTakesOnlyWhatPlaysNoPart(t *testing.T) {
	puzzle, err := task.ParseOne("goal: make 64\npairs: 2+\npar: 1\n62 . . . +\n10 4 6 . *")
	if err != nil {
		t.Fatal(err)
	}
	declutter(&puzzle, slices.Collect(puzzle.Solutions(1)))
	if got := strings.Join(puzzle.Board.Lines(), "/"); got != "62 . . . ./* * * . ." {
		t.Errorf("got %s", got)
	}
}
