package puzzle

import (
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/words"
	"puyo64/view"
)

// fourWays has no par line. Each of its 4s makes 64 when it is played as finish.
const fourWays = "goal: make 64\npairs: 4+ 4+ 4+ 4+\n60 . . . ."

var finish, waste = systems.Placement{Column: 1, Flipped: true}, systems.Placement{Column: 3}

func TestConformance(t *testing.T) {
	enginetest.Check(t, Mode())
	enginetest.Check(t, Learn())
}

func TestEachPairOverParCostsAStarButOneIsKept(t *testing.T) {
	for wasted, stars := range []int{3, 2, 1, 1} {
		session := begin(t, fourWays)
		for range wasted {
			play(session, waste)
		}
		if got := session.Result(); got.Rank != nil || got.Stars.Earned != 0 {
			t.Errorf("unsolved after %d pairs, the result is %+v", wasted, got)
		}
		play(session, finish)
		if got := session.Result(); got.Stars != (view.Stars{Earned: stars, Of: 3}) || len(got.Rank) != 1 || got.Rank[0] != -wasted-1 {
			t.Errorf("solved in %d pairs, the result is %+v", wasted+1, got)
		}
	}
}

func TestWithoutAParOnlyAProvenSolutionIsRated(t *testing.T) {
	for pairs, want := range map[int]view.Stars{6: {Earned: 3, Of: 3}, 7: {Earned: 3, Of: 3}, 8: {}} {
		session := begin(t, "goal: make 100\npairs: "+strings.Repeat("1+ ", pairs-1)+"40+\n* * . . 60")
		for n := range pairs - 1 {
			play(session, systems.Placement{Flipped: n%2 == 1})
		}
		play(session, systems.Placement{Column: 2})
		if got := session.Result(); got.Rank == nil || got.Stars != want {
			t.Errorf("solved in %d pairs, the result is %+v", pairs, got)
		}
	}
}

func TestLosingSaysWhyAndCanBeUndone(t *testing.T) {
	for title, level := range map[string]string{
		"Out of pairs":  "goal: make 64\npairs: 4+\n60 . . . .",
		"Over the line": "goal: make 64\npairs: 4+ 4+\n" + strings.Repeat(". . . . *\n", 6) + "60 . . . *",
	} {
		session := begin(t, level)
		play(session, waste)
		if got := see(session).Banner.Title; session.Status() != components.Lost || got != title {
			t.Errorf("%v with %q, want a loss with %q", session.Status(), got, title)
		}
		session.Undo()
		if play(session, finish); session.Status() != components.Won {
			t.Errorf("after %q and an undo, the solution leaves the game %v", title, session.Status())
		}
	}
}

func TestTwo64sInOneDropAreNotTwoInTurn(t *testing.T) {
	for goal, want := range map[string]components.Status{"make two 64s": components.Won, "make two 64s in one drop": components.Lost} {
		session := begin(t, "goal: "+goal+"\npairs: 4+ 2+\n60 . . . 62")
		if play(session, finish, systems.Placement{Column: 2}); session.Status() != want {
			t.Errorf("%s: %v, want %v", goal, session.Status(), want)
		}
	}
}

func TestALongQueueStartsWithoutAPar(t *testing.T) {
	board := see(begin(t, "goal: make 64\npairs: "+strings.Repeat("2+ ", 100)))
	if used, next := board.Left[1], board.Right[0]; used.Note != "" || len(next.Pictures) != maxPreviews || next.Note != "and 94 more" {
		t.Errorf("the panels are %+v and %+v", used, next)
	}
}

func TestALevelStandsWithoutItsFile(t *testing.T) {
	levels, err := Mode().Levels([]byte("Mine\n\nChapter: Easy\nName: First\nAuthor: Me\n" + fourWays + "\nname: Second\ngoal: ?"))
	if err != nil || len(levels) != 2 || levels[1].Err == nil {
		t.Fatalf("got %+v, %v", levels, err)
	}
	if got := levels[0]; got.Title != "First" || got.Author != "Me" || got.Chapter != "Easy" {
		t.Errorf("got %+v", got)
	}
	session := begin(t, levels[0].Text)
	if play(session, finish); session.Status() != components.Won {
		t.Errorf("the solution leaves the game %v", session.Status())
	}
}

func TestTheTutorialTakesNoFile(t *testing.T) {
	if _, err := Learn().Levels([]byte(fourWays)); err == nil {
		t.Error("it took one")
	}
}

func TestWaitingAllocatesNothing(t *testing.T) {
	session := begin(t, fourWays)
	if allocations := testing.AllocsPerRun(100, func() { session.Step(engine.None) }); allocations > 0 || !session.Awaiting() {
		t.Errorf("%v allocations a tick; awaiting: %v", allocations, session.Awaiting())
	}
}

func TestALevelIsIdentifiedByWhatIsPlayed(t *testing.T) {
	const want = "goal: make 64\npairs: 4+ 4+ 4+ 4+\n60 . . . .\n"
	if got := identify("name: A\nauthor: B\nguide: C\npar: 1\n" + fourWays); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, law := range []string{"arithmetic: school\n", "sweeps: yes\n", "over_dies: yes\n"} {
		if identify("name: A\n"+law+fourWays) == want {
			t.Errorf("%q makes no difference", law)
		}
	}
}

func TestAPuzzleIsPlayedByItsOwnTargetAndArithmetic(t *testing.T) {
	for arithmetic, want := range map[string]components.Status{"school": components.Won, "classic": components.Lost} {
		session := begin(t, "goal: make 100\narithmetic: "+arithmetic+"\npairs: 8+\n2 - . . 106\n")
		if play(session, systems.Placement{Column: 2}); session.Status() != want {
			t.Errorf("in %s order, 2 − 8 + 106 leaves the game %v", arithmetic, session.Status())
		}
	}
}

func TestALossSaysWhatTheLastPairDid(t *testing.T) {
	for move, want := range map[systems.Placement]string{waste: "merged nothing", finish: "58 + 4 = 62"} {
		session := begin(t, "goal: make 64\npairs: 4+\n58 . . . .")
		play(session, move)
		if got := see(session).Banner.Lines[0]; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryShippedGoalFitsASmallPanel(t *testing.T) {
	for _, puzzle := range everyPuzzle(t) {
		if got := words.GoalPanel(new(view.Board), puzzle).Value; len(got) > 12 {
			t.Errorf("%s has the goal %q", puzzle.Name, got)
		}
	}
}

func TestAnAnswerKeyCountsColumnsFromOne(t *testing.T) {
	got, err := AnswerKey("goal: make 24\npairs: 2+ 4x\n. . . . 6", 2)
	want := []string{
		"Make 24.",
		"1. Drop the + in column 1 and the 2 in column 2: nothing merges.",
		"2. Drop the 4 in column 3 and the × in column 4: 4 × 6 = 24.",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
