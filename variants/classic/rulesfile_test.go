package classic_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/variants/classic"
)

func TestLeftOutKeysKeepClassicsValues(t *testing.T) {
	want := rules.Classic()
	want.Columns, want.Numbers = 6, []rules.Odds{{Number: 3, Weight: 1}, {Number: 16, Weight: 2}}
	want.Stages = []rules.Stage{{Goal: 20, Speed: 100}, {Goal: 300, Speed: 125, MinusPercent: 10}}
	for _, file := range []string{
		"columns = 6\nnumbers = { 3 = 1, 16 = 2 }\n[[stage]]\ngoal = 20\n[[stage]]\nspeed = 1.25\nminus_percent = 10",
		"\ufeffColumns\t= 6\r\n\r\n[NUMBERS]\r\n16 = 2\r\n3 = 1.0\r\n[[Stage]]\r\nGoal = 20\r\n[[Stage]]\r\nspeed = 1.25\r\nminus_percent = 10\r\n",
		"columns = 6\nnumbers.3 = 1\nnumbers.16 = 2\nnumbers.5 = 0\nstage = [{ goal = 20 }, { speed = 1.25, minus_percent = 10 }]",
	} {
		if got, err := classic.ParseRules([]byte(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, %v", file, got, err)
		}
	}
}

var badRules = map[string]string{
	"Columns = 4\ncolumns = 6":           "line 2: columns is given twice",
	"\ncolums = 5":                       "line 2: colums is an unknown key",
	"columns = 9":                        "line 1: columns must be a whole number from 4 to 8",
	"rows = \"8\"":                       "line 1: rows must be a whole number",
	"rows = 8\nrows = 9":                 "line 2: ",
	"rows =":                             "line 1: ",
	"target = 8":                         "line 1: target cannot be one of the numbers",
	"numbers = { 64 = 1 }":               "line 1: numbers cannot hold the target",
	"numbers = { 2 = 0 }":                "line 1: numbers needs a number",
	"numbers = { two = 1 }":              "line 1: numbers.two must",
	"numbers = [2, 4]":                   "line 1: numbers must",
	"numbers = { 2 = -1 }":               "line 1: numbers.2 must",
	"drop_points = 0\nvanish_points = 0": "no goal can be reached",
	"[stage]\ngoal = 1":                  "line 1: stage must be written as [[stage]]",
	"stage = []":                         "line 1: stage must",
	"[[stage]]\n[[stage]]\nspeed = 0":    "line 3: stage.2.speed must",
	"[[stage]]\nspeed = nan":             "line 2: stage.1.speed must",
	"[[stage]]\nminus_percent = 101":     "line 2: stage.1.minus_percent must",
	"[[stage]]\ntarget = 10":             "line 2: stage.1.target is an unknown key",
	"[[stage]]\nspeed = 0\n[[stage]]":    "line 3: stage.2.speed must be 0 in every stage or in none",
	"[[stage]]\nspeed = 0.001":           "line 2: stage.1.speed must",
	"speed = 0":                          "line 1: speed belongs in a stage",
	"arithmetic = \"modern\"":            "line 1: arithmetic must be",
	"sweeps = 1":                         "line 1: sweeps must be true or false",
	"[[stage]]\ntimes_percent = 60\ndivide_percent = 41": "line 1: stage.1 deals over 100 percent",
	strings.Repeat("[[stage]]\n", 101):                   "limit of 100 stages",
	strings.Repeat("# padding line\n", 5000):             "limit of 64 KiB",
}

func TestImpossibleRulesAreRefusedByNameAndLine(t *testing.T) {
	for file, want := range badRules {
		if _, err := classic.ParseRules([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestTheKeysOfOtherArithmetic(t *testing.T) {
	const file = "arithmetic = 'School'\nover_dies = true\nsweeps = true\n" +
		"[[stage]]\nspeed = 0\ntimes_percent = 30\ndivide_percent = 10"
	want := rules.Classic()
	want.Order, want.OverDies, want.Sweeps = rules.SchoolOrder, true, true
	want.Stages = []rules.Stage{{Goal: 100, TimesPercent: 30, DividePercent: 10}}
	got, err := classic.ParseRules([]byte(file))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAModeKeepsItsOwnValuesAndPassesOverKeysByName(t *testing.T) {
	own := rules.Classic()
	own.Sweeps, own.Stages = true, []rules.Stage{{Speed: 50, MinusPercent: 15}}
	noGoal := func(key string, _ *rules.Config) lang.Phrase {
		if key == "goal" {
			return lang.Phrasef("it has no end")
		}
		return lang.Phrase{}
	}
	got, err := classic.ParseRulesOver(own, []byte("target = 24\n[[stage]]\ntimes_percent = 5"), noGoal)
	want := rules.Stage{Speed: 50, MinusPercent: 15, TimesPercent: 5}
	if err != nil || got.Target != 24 || !got.Sweeps || got.Stages[0] != want || own.Stages[0] == want {
		t.Errorf("got %+v, %v", got, err)
	}
	got, err = classic.ParseRulesOver(own, []byte("[[stage]]\ngoal = 5"), noGoal)
	if err != nil || got.Stages[0].Goal != 0 || len(got.Unused) != 1 || got.Unused[0].Key != "goal" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestARulesFileSetsTheTermsOfItsOwnGameAlone(t *testing.T) {
	mode := classic.Mode()
	odd := enginetest.Start(t, mode, engine.Setup{Text: "target = 25\n[[stage]]\nspeed = 0"})
	if !odd.Untimed() || !strings.Contains(odd.Warning().String(), "never make 25") {
		t.Errorf("untimed %v, warning %q", odd.Untimed(), odd.Warning())
	}
	usual := enginetest.Start(t, mode, engine.Setup{})
	if usual.Untimed() || !usual.Warning().IsZero() {
		t.Errorf("untimed %v, warning %q", usual.Untimed(), usual.Warning())
	}
}

func TestLessonsTeachTheRulesInForce(t *testing.T) {
	mode := classic.Mode()
	for target := 3; target < 130; target += 2 {
		file := fmt.Sprintf("target = %d\nover_dies = true\nsweeps = true\n[[stage]]\ntimes_percent = 20", target)
		var text string
		for _, card := range mode.LessonsFor(engine.Setup{Text: file}, lang.Language{}) {
			text += card.Title + ": " + card.Text + "\n"
		}
		named := strings.Contains(text, "Merging") && strings.Contains(text, fmt.Sprintf("Exactly %d ", target))
		if !named || strings.Contains(text, "64") || strings.Contains(text, "Minus") {
			t.Fatalf("with a target of %d:\n%s", target, text)
		}
	}
}

func TestExampleRulesPlay(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/rules/*.toml")
	if len(paths) < 5 {
		t.Fatalf("found %v", paths)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		session := enginetest.Start(t, classic.Mode(), engine.Setup{Text: string(file)})
		if !session.Warning().IsZero() {
			t.Errorf("%s: %v", path, session.Warning())
		}
		mode, start := classic.Mode(), classic.Mode().Start
		mode.Start = func(w *engine.World, _ engine.Setup) error { return start(w, engine.Setup{Text: string(file)}) }
		enginetest.Check(t, mode)
	}
}

func FuzzRules(f *testing.F) {
	for file := range badRules {
		f.Add(file[:min(len(file), 100)])
	}
	f.Add("columns = 4\nrows = 4\ntarget = 6\nstage = [{ goal = 20, speed = 30 }]")
	f.Fuzz(func(t *testing.T, file string) {
		session, err := engine.NewSession(classic.Mode(), engine.Setup{Text: file})
		if err != nil {
			return
		}
		for tick := range 100 {
			session.Step([]engine.Action{engine.Drop, engine.Continue}[tick%2])
			if board := enginetest.Look(classic.Mode(), session.World()); board.Columns < rules.MinColumns {
				t.Fatalf("accepted rules give a board of %d columns", board.Columns)
			}
		}
	})
}
