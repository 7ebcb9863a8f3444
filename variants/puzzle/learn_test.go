package puzzle

import (
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

func TestNoLessonIsSolvedByDroppingAlone(t *testing.T) {
	for _, lesson := range read(t, tutorial) {
		session := begin(t, lesson.String())
		for range lesson.Pairs {
			session.Play(engine.Drop)
		}
		if session.Status() != components.Lost {
			t.Errorf("%s is %v", lesson.Name, session.Status())
		}
	}
}

// idea reports whether a solution of a lesson uses what the lesson teaches.
type idea func(*task.Task, []systems.Placement) bool

func hasRun(wanted func(rules.Run) bool) idea {
	return func(lesson *task.Task, solution []systems.Placement) bool {
		waves := slices.Concat(chapter.Replay(lesson, solution).Drops...)
		return slices.ContainsFunc(slices.Concat(waves...), wanted)
	}
}

func hasCascade(waves int) idea {
	return func(lesson *task.Task, solution []systems.Placement) bool {
		return chapter.Replay(lesson, solution).LongestCascade() >= waves
	}
}

func makes(targets int) idea {
	return func(lesson *task.Task, solution []systems.Placement) bool {
		return chapter.Replay(lesson, solution).Made == targets
	}
}

func failsWithoutSweeping(lesson *task.Task, solution []systems.Placement) bool {
	unswept := *lesson
	unswept.SetLaws(task.Usual)
	return !chapter.Replay(&unswept, solution).Met
}

func leavesNoNumber(lesson *task.Task, solution []systems.Placement) bool {
	end := chapter.Replay(lesson, solution).End
	return task.Goal{Kind: task.Clear}.MetBy(&end)
}

func TestEverySolutionOfALessonNeedsItsIdea(t *testing.T) {
	for number, needs := range map[int]idea{
		2:  func(_ *task.Task, solution []systems.Placement) bool { return solution[0].Flipped },
		3:  hasRun(func(run rules.Run) bool { return run.Vertical }),
		4:  chapter.All[2].Needs,
		5:  chapter.All[3].Needs,
		6:  hasCascade(2),
		8:  hasRun(func(run rules.Run) bool { return run.Result == 0 }),
		9:  makes(2),
		11: failsWithoutSweeping,
		12: leavesNoNumber,
		13: leavesNoNumber,
		14: failsWithoutSweeping,
		15: hasCascade(3),
	} {
		lesson := read(t, tutorial)[number-1]
		for solution := range lesson.Solutions(lesson.Par) {
			if !needs(lesson, solution) {
				t.Errorf("%s: %v does without its idea", lesson.Name, solution)
			}
		}
	}
}

// These two lessons teach what not to do, so the plain drop shows it.
func TestTheLessonsOnDangersShowThem(t *testing.T) {
	all := read(t, tutorial)
	danger, over := begin(t, all[6].String()), begin(t, all[9].String())
	danger.Play(engine.Drop)
	over.Play(engine.Drop)
	if got := see(danger).Banner.Title; got != "Over the line" {
		t.Errorf("%s ends with %q", all[6].Name, got)
	}
	if !slices.ContainsFunc(see(over).Tiles, func(tile view.Tile) bool { return tile.Shape == view.Dead }) {
		t.Errorf("%s leaves no dead block", all[9].Name)
	}
}

func TestTheReleasedLessonsKeepTheirNumbersAndTheirStars(t *testing.T) {
	now, _ := Learn().Levels(nil)
	for i, released := range []string{
		"4+|. . . . 60", "8+|56 . . . .", "2+|. . . + .|. . . 62 .",
		"8- 4-|. . . . 76", "4+|70 - . . 2", "2+|. . . + 56|. . . + 6",
	} {
		text := "name: As released\ngoal: make 64\npairs: " + strings.ReplaceAll(released, "|", "\n")
		if got, want := Learn().Identify(now[i].Text), Learn().Identify(text); got != want {
			t.Errorf("lesson %d is now %q, and was %q", i+1, got, want)
		}
	}
}

func TestATapAnywhereOnTheCellBesideThe60SolvesTheFirstLesson(t *testing.T) {
	for x := range view.Unit {
		session := enginetest.Start(t, Learn(), engine.Setup{Text: read(t, tutorial)[0].String()})
		session.Play(engine.None)
		at := view.Cell(3, task.Rows-1)
		at.X += x
		for _, action := range Learn().Point(session.World(), at, true) {
			session.Play(action)
		}
		if session.Status() != components.Won {
			t.Errorf("a tap at %+v leaves it %v", at, session.Status())
		}
	}
}

func TestATapAnywhereOnTheGhostDropsThePairThere(t *testing.T) {
	for _, mode := range []engine.Mode{Learn(), Mode()} {
		for _, lesson := range read(t, tutorial) {
			session := enginetest.Start(t, mode, engine.Setup{Text: lesson.String()})
			for _, action := range []engine.Action{engine.None, engine.Flip, engine.Left} {
				session.Play(action)
				for _, tile := range see(session).Ghost.Tiles {
					for _, x := range []int{0, view.Unit / 2, view.Unit - 1} {
						at := view.Point{X: tile.At.X + x, Y: tile.At.Y + x}
						got := mode.Point(session.World(), at, true)
						if !slices.Equal(got, []engine.Action{engine.Drop}) {
							t.Fatalf("%s: a tap at %+v plays %v", lesson.Name, at, got)
						}
					}
				}
			}
		}
	}
}

func TestTheGhostMarksThatASumOver64Dies(t *testing.T) {
	session := begin(t, read(t, tutorial)[9].String())
	ghost := see(session).Ghost
	if ghost.Mark != view.Zero || !slices.Equal(ghost.Lines, []string{"16 + 56 = 72"}) {
		t.Errorf("the ghost is %+v", ghost)
	}
}

func TestAScoreThatIsMissedBySteppingDownSaysWhy(t *testing.T) {
	for action, blamed := range map[engine.Action]bool{engine.Down: true, engine.Drop: false} {
		session := begin(t, read(t, tutorial)[8].String())
		for !session.Status().Over() {
			session.Play(action)
		}
		why := see(session).Banner.Lines[0]
		if strings.Contains(why, "hard drop") != blamed {
			t.Errorf("after %v it says %q", action, why)
		}
	}
}

func TestFollowingTheLeadSolvesTheFirstLessonsFromAnywhere(t *testing.T) {
	actions := map[view.KeyRole]engine.Action{
		view.LeftKey: engine.Left, view.RightKey: engine.Right, view.TurnKey: engine.Flip, view.DropKey: engine.Drop,
	}
	for i, lesson := range read(t, tutorial)[:len(ledMoves)] {
		for _, astray := range []engine.Action{engine.None, engine.Left, engine.Right, engine.Flip} {
			session := enginetest.Start(t, Learn(), engine.Setup{Text: lesson.String(), Level: i + 1})
			for _, action := range []engine.Action{engine.None, astray, astray, astray} {
				session.Play(action)
			}
			for range 5 {
				var board view.Board
				Learn().Look(session.World(), &board)
				session.Play(actions[board.Lead])
			}
			if session.Status() != components.Won {
				t.Errorf("%s, after %v, is %v", lesson.Name, astray, session.Status())
			}
		}
	}
}
