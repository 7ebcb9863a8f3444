package compose

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

func TestCandidatesAreRepeatableAndKeepTheirPromises(t *testing.T) {
	for _, c := range []chapter.Chapter{chapter.All[2], chapter.All[6]} {
		recipe := Recipe{Chapter: c, Laws: task.Usual, Goal: task.Goal{Kind: task.Clear}, Par: 2}
		first, second := engine.NewRand(1), engine.NewRand(1)
		found := recipe.Candidates(&first, 1000)
		if len(found) < 3 || !reflect.DeepEqual(found, recipe.Candidates(&second, 1000)) {
			t.Fatalf("%s: found %d, or others the second time", c.Name, len(found))
		}
		for _, candidate := range found {
			recipe.AddSpare(&candidate.Task)
			puzzle, err := task.ParseOne(candidate.String())
			solution, _ := puzzle.Shortest(3)
			if err != nil || len(solution) != 2 || !c.Needs(&puzzle, solution) {
				t.Errorf("%vhas %v, %v", &puzzle, solution, err)
			}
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
