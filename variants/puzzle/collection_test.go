package puzzle

import (
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

const perChapter = 10

func read(t *testing.T, file []byte) (all []*task.Task) {
	t.Helper()
	entries, err := task.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.Err != nil || entry.Name == "" || entry.Par == 0 {
			t.Fatalf("the puzzle on line %d needs a name, a par and no mistake: %v", entry.Line, entry.Err)
		}
		all = append(all, &entry.Task)
	}
	return all
}

func everyPuzzle(t *testing.T) []*task.Task { return append(read(t, tutorial), read(t, puzzles)...) }

// solvableIn tries every line of so many pairs by way of [chapter.Replay], without the solver.
func solvableIn(puzzle *task.Task, pairs int, line []systems.Placement) bool {
	if len(line) == pairs {
		return chapter.Replay(puzzle, line).Met
	}
	for _, at := range task.Placements {
		if solvableIn(puzzle, pairs, append(line, at)) {
			return true
		}
	}
	return false
}

func TestEveryPuzzleIsWonInItsParAndNoSooner(t *testing.T) {
	for _, puzzle := range everyPuzzle(t) {
		solution, err := puzzle.Shortest(puzzle.Par)
		if err != nil || solvableIn(puzzle, puzzle.Par-1, nil) {
			t.Fatalf("%s: par is not %d: %v, %v", puzzle.Name, puzzle.Par, solution, err)
		}
		session := begin(t, puzzle.String())
		play(session, solution...)
		if session.Status() != components.Won || session.Result().Stars.Earned != maxStars {
			t.Errorf("%s: %v leaves the game %v with %+v", puzzle.Name, solution, session.Status(), session.Result())
		}
		if systems.Snapshot(session.World()) != chapter.Replay(puzzle, solution).End {
			t.Errorf("%s: the systems and the rules end on different boards", puzzle.Name)
		}
	}
}

func TestNoTwoPuzzlesShareABoardOrAName(t *testing.T) {
	boards, names := map[rules.Board]string{}, map[string]bool{}
	for _, puzzle := range everyPuzzle(t) {
		if other, seen := boards[puzzle.Board]; seen || names[puzzle.Name] {
			t.Errorf("%s repeats a name, or the board of %q", puzzle.Name, other)
		}
		boards[puzzle.Board], names[puzzle.Name] = puzzle.Name, true
	}
}

func TestChaptersRunFromEasyToHard(t *testing.T) {
	all := read(t, puzzles)
	if len(all) != perChapter*len(chapter.All) {
		t.Fatalf("there are %d puzzles", len(all))
	}
	for i, puzzle := range all {
		if want := chapter.All[i/perChapter].Name; puzzle.Chapter != want {
			t.Errorf("%s is in %q, want %q", puzzle.Name, puzzle.Chapter, want)
		}
		t.Logf("%2d %-24s par %d, difficulty %.1f", i+1, puzzle.Name, puzzle.Par, chapter.Difficulty(puzzle))
		if i%perChapter > 0 && chapter.Difficulty(puzzle) < chapter.Difficulty(all[i-1])*0.999 {
			t.Errorf("%s is easier than the puzzle before it", puzzle.Name)
		}
	}
}

func TestEverySolutionDependsOnItsChaptersRule(t *testing.T) {
	for i, puzzle := range read(t, puzzles) {
		c := chapter.All[i/perChapter]
		for length := puzzle.Par; length <= len(puzzle.Pairs); length++ {
			for solution := range puzzle.Solutions(length) {
				if !c.Needs(puzzle, solution) {
					t.Errorf("%s: %v does without %s", puzzle.Name, solution, c.Name)
				}
			}
		}
	}
}

func TestShortestSolutionsAreFewAndNeedNoLaterChapter(t *testing.T) {
	for i, puzzle := range read(t, puzzles) {
		solutions := slices.Collect(puzzle.Solutions(puzzle.Par))
		if len(solutions) > chapter.MaxSolutions {
			t.Errorf("%s has %d shortest solutions", puzzle.Name, len(solutions))
		}
		for _, solution := range solutions {
			if !chapter.All[i/perChapter].Suffices(puzzle, solution) {
				t.Errorf("%s: %v needs a later chapter", puzzle.Name, solution)
			}
		}
	}
}

// The bot meets a puzzle as it meets any game: it steers each pair through the real systems to
// where its own evaluation is best, knowing nothing of the goal. It has one try, with the
// whole queue, and a win over par counts.
func TestGreedySolvesAtMostAQuarterFromChapter3On(t *testing.T) {
	later, solved := read(t, puzzles)[2*perChapter:], []string{}
	for _, puzzle := range later {
		session, pilot := begin(t, puzzle.String()), bot.Bot(bot.Greedy).Pilot(bot.Pace{})
		for !session.Status().Over() {
			session.Step(pilot(session.World()))
		}
		if session.Status() == components.Won {
			solved = append(solved, puzzle.Name)
		}
	}
	t.Logf("greedy solves %d of %d: %q", len(solved), len(later), solved)
	if 4*len(solved) > len(later) {
		t.Error("that is more than a quarter")
	}
}
