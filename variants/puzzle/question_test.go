package puzzle

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/view"
)

const sevenEights = "name: Q\nskill: times-7\nfact: 8×7\ngoal: make 56\narithmetic: school\nresults: hidden\npairs: 7x\npar: 1\n" +
	"x x x x x\n6 9 4 12 8\n"

func keepGoing() bool { return true }

func TestHiddenResultsShowNowhereBeforeTheDrop(t *testing.T) {
	const bonds = "goal: make 10\narithmetic: school\nresults: hidden\npairs: 6+ 7+\n+ . . . +\n4 . . . 9\n"
	session := begin(t, bonds)
	for _, action := range []engine.Action{engine.None, engine.Left, engine.Flip, engine.Right} {
		session.Play(action)
		b := see(session)
		tiles := slices.Concat(b.Tiles, b.Ghost.Tiles, b.Right[0].Pictures[0].Tiles)
		noted := slices.ContainsFunc(tiles, func(tile view.Tile) bool { return tile.Note != "" })
		worked := slices.ContainsFunc(b.Ghost.Lines, func(line string) bool { return !strings.HasSuffix(line, "= ?") })
		if noted || worked || len(b.Ghost.Tiles) != 2 || b.Ghost.Mark != view.NoResult || b.Ghost.Result != (view.Tile{}) {
			t.Errorf("it shows %+v", b)
		}
	}
	for asked := 1; asked <= 3; asked++ {
		advice := hint(session.World(), asked)
		noted := slices.ContainsFunc(advice.Tiles, func(tile view.Tile) bool { return tile.Note != "" })
		if words := advice.Phrase.String(); noted || strings.Contains(words, "=") {
			t.Errorf("hint %d is %q, with %+v", asked, words, advice.Tiles)
		}
	}
}

func TestNothingOnAHiddenBoardDependsOnItsTarget(t *testing.T) {
	const stacks = "arithmetic: school\nresults: hidden\npairs: 2x\nx x x x x\n11 5 3 12 9\n"
	one, other := see(begin(t, "goal: make 18\n"+stacks)), see(begin(t, "goal: make 10\n"+stacks))
	if !reflect.DeepEqual(one.Tiles, other.Tiles) || !reflect.DeepEqual(one.Ghost, other.Ghost) {
		t.Errorf("%+v\nis not\n%+v", one, other)
	}
}

func TestTheGhostAsksTheWholeSumOfACascade(t *testing.T) {
	const order = "goal: make 14\narithmetic: school\nresults: hidden\npairs: 2x\n. . . + 7\n+ . x x 6\n3 . 4 5 *\n"
	session := begin(t, order)
	var asked []string
	for _, action := range []engine.Action{engine.Left, engine.Right, engine.Right} {
		session.Play(action)
		asked = append(asked, see(session).Ghost.Lines...)
	}
	if !slices.Equal(asked, []string{"2 + 3 × 4 = ?", "(2 + 7) × 4 = ?"}) {
		t.Errorf("it asks %q", asked)
	}
}

func TestATapOnAStackPutsTheNumberThereAndAMissIsExplained(t *testing.T) {
	for column, factor := range []int{6, 9, 4, 12, 8} {
		for _, first := range []engine.Action{engine.None, engine.Flip} {
			session := begin(t, sevenEights)
			session.Play(first)
			for _, action := range point(session.World(), view.Cell(column, 7), true) {
				session.Play(action)
			}
			want := []string{fmt.Sprintf("You made 7 × %d = %d.", factor, 7*factor), "You needed 7 × 8 = 56."}
			won := session.Status() == components.Won
			if lines := see(session).Banner.Lines; won != (factor == 8) || !won && !slices.Equal(lines, want) {
				t.Errorf("column %d: %q", column, lines)
			}
		}
	}
}

func TestATapOnADividendOrItsSignDividesThatNumber(t *testing.T) {
	const stairs = "name: Q\nfact: 44/11\ngoal: make 4\narithmetic: school\npairs: 11/\n66 / . . .\n* 77 / . .\n* * 44 / .\n"
	for step, dividend := range []string{"66", "77", "44"} {
		for _, column := range []int{step, step + 1, step + 2} {
			session := begin(t, stairs)
			for _, action := range point(session.World(), view.Cell(column, 5+step), true) {
				session.Play(action)
			}
			if made := see(session).Caption; !strings.Contains(made, dividend+" ÷ 11") {
				t.Errorf("column %d of the row of %s: %q", column, dividend, made)
			}
		}
	}
}

func TestHidingResultsMakesAnotherPuzzleButNamingItsFactDoesNot(t *testing.T) {
	unnamed := strings.Replace(sevenEights, "skill: times-7\nfact: 8×7\n", "", 1)
	shown := strings.Replace(sevenEights, "hidden", "Shown", 1)
	if identify(unnamed) != identify(sevenEights) || strings.Contains(identify(shown), "results") {
		t.Errorf("they are %q and %q", identify(unnamed), identify(shown))
	}
	if got := (trainer{}).QuestionOf(sevenEights); got != (engine.Question{Skill: "times-7", Fact: "7 × 8", Pairs: 1}) {
		t.Errorf("it asks %+v", got)
	}
}

func TestAWrongSkillFactOrResultsLineIsNamed(t *testing.T) {
	for good, bad := range map[string]string{"times-7": "times-13", "8×7": "8×7=56", "hidden": "secret"} {
		all, _ := levels([]byte(strings.Replace(sevenEights, good, bad, 1)))
		if !strings.Contains(fmt.Sprint(all[0].Err), bad) {
			t.Errorf("%s: got %v", bad, all[0].Err)
		}
	}
}

func TestAMistakeBecomesAPuzzleOnlyIfTheMoveMissedTheTarget(t *testing.T) {
	for at, isMistake := range map[systems.Placement]bool{{Column: 1, Flipped: true}: false, {Column: 3}: true} {
		session := begin(t, "goal: make 64\npairs: 4+ 2+\n60 . . . .")
		judge := trainer{}.Revisit(session.World())
		for _, action := range slices.Concat(flipIf(at.Flipped), point(session.World(), view.Cell(at.Column+1, 0), true)) {
			session.Step(action)
		}
		level, ok := judge(session.World())
		if ok != isMistake || ok && !strings.Contains(level, "skill: planning\ngoal: make 64\npairs: 4+\npar: 1\n") {
			t.Errorf("%+v gave %q", at, level)
		}
	}
}

func flipIf(flipped bool) []engine.Action {
	if flipped {
		return []engine.Action{engine.Flip}
	}
	return nil
}

func TestTheSheetKeepsTextAsTextAndItsAnswersApart(t *testing.T) {
	all, _ := levels([]byte(strings.Replace(sevenEights, "name: Q", "name: <img src=x>\nguide: </p><script>", 1)))
	page, err := trainer{}.Sheet("<b>&", all, lang.Language{}, keepGoing)
	questions, answers, _ := strings.Cut(page, `<section class="answers">`)
	for _, markup := range []string{"<img", "<script", "<b>&", "7 × 8", "http"} {
		if strings.Contains(questions, markup) {
			t.Errorf("the questions hold %q", markup)
		}
	}
	if err != nil || !strings.Contains(answers, "the 7 in column 5: 7 × 8 = 56.") {
		t.Errorf("the answers are %q, %v", answers, err)
	}
}

func TestTheTrainerGivesUpWhenItIsCalledOff(t *testing.T) {
	stop := func() bool { return false }
	all, _ := levels([]byte(sevenEights))
	for _, s := range Trainer().Skills() {
		_, asked := Trainer().Ask(engine.Question{Skill: s.ID, Pairs: 2}, 1, stop)
		_, setErr := Trainer().Set(engine.SetOrder{Skills: []string{s.ID}, Count: 1, Pairs: 1}, stop)
		_, sheetErr := Trainer().Sheet("", all, lang.Language{}, stop)
		if asked || setErr == nil || sheetErr == nil {
			t.Errorf("%s: got %v, %v, %v", s.ID, asked, setErr, sheetErr)
		}
	}
}

func TestPracticeConforms(t *testing.T) { enginetest.Check(t, Practice()) }
