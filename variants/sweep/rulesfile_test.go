package sweep_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/cascade"
	"puyo64/variants/classic"
	"puyo64/variants/endless"
	"puyo64/variants/sprint"
	"puyo64/variants/versus"
	"puyo64/variants/zen"
)

func modes() []engine.Mode {
	return []engine.Mode{zen.Mode(), sprint.Mode(), endless.Mode(), versus.Mode(), cascade.Mode()}
}

func rulesOf(t *testing.T, mode engine.Mode, text string) rules.Config {
	t.Helper()
	return *engine.The(enginetest.Start(t, mode, engine.Setup{Text: text}).World(), systems.Rules)
}

func TestLeftOutKeysKeepTheModesValues(t *testing.T) {
	for _, mode := range modes() {
		want := rulesOf(t, mode, "")
		want.Target = 100
		want.Stages[0].TimesPercent = 20
		got := rulesOf(t, mode, "target = 100\n[[stage]]\ntimes_percent = 20")
		if !mode.TakesRules || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", mode.ID, got, want)
		}
	}
}

func TestAKeyThatCannotBeHonouredIsPassedOverAndNamed(t *testing.T) {
	for _, c := range []struct {
		mode      engine.Mode
		text, key string
	}{
		{endless.Mode(), "[[stage]]\ngoal = 5", "goal"},
		{endless.Mode(), "drop_points = 5", "drop_points"},
		{zen.Mode(), "[[stage]]\n[[stage]]", "stage"},
		{zen.Mode(), "[[stage]]\nspeed = 1", "speed"},
		{sprint.Mode(), "[[stage]]\nspeed = 0", "speed"},
		{versus.Mode(), "[[stage]]\nspeed = 0", "speed"},
	} {
		session := enginetest.Start(t, c.mode, engine.Setup{Text: c.text})
		usual := enginetest.Start(t, c.mode, engine.Setup{})
		if !strings.Contains(session.Warning().String(), c.key) || session.Untimed() != usual.Untimed() {
			t.Errorf("%s with %q: got %v", c.mode.ID, c.text, session.Warning())
		}
	}
	_, err := engine.NewSession(zen.Mode(), engine.Setup{Text: "[[stage]]\n[[stage]]\n[[stage]]\nsped = 1"})
	if err == nil || !strings.HasPrefix(err.Error(), "line 4: ") {
		t.Errorf("a mistake in a stage that is not played gives %v", err)
	}
}

func TestEveryExampleBringsItsArithmeticToEveryMode(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/rules/*.toml")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		want := rulesOf(t, classic.Mode(), string(text))
		for _, mode := range modes() {
			got := rulesOf(t, mode, string(text))
			sameShares := slices.Equal(got.Shares(got.Stages[0]), want.Shares(want.Stages[0]))
			if got.Target != want.Target || got.Order != want.Order || !sameShares {
				t.Errorf("%s in %s: got %+v", path, mode.ID, got)
			}
		}
	}
}

func TestWeightsAreSharesOfABagOfAThousandAtMost(t *testing.T) {
	for numbers, want := range map[string][2]int{
		"2 = 60, 4 = 40":          {6, 4},
		"2 = 500000, 4 = 500000":  {3, 3},
		"2 = 1000000, 4 = 1":      {998, 1},
		"2 = 999999, 4 = 1000000": {499, 500},
	} {
		bag := rulesOf(t, zen.Mode(), "numbers = { "+numbers+" }").Numbers
		got := [2]int{bag[0].Weight, bag[1].Weight}
		if got != want {
			t.Errorf("%s: got %v, want %v", numbers, got, want)
		}
	}
}

func TestWhatAFileSetsHoldsInEveryLevelOfEndless(t *testing.T) {
	text := "vanish_points = 7\n[[stage]]\nspeed = 0\nminus_percent = 0\ntimes_percent = 5"
	session := enginetest.Start(t, endless.Mode(), engine.Setup{Seed: 1, Text: text})
	w, pilot := session.World(), bot.Bot(bot.Preview).Pilot(bot.Pace{})
	for engine.The(w, components.Well).Stage < 3 && !session.Status().Over() {
		session.Step(pilot(w))
	}
	stage, points := *engine.The(w, systems.Stage), engine.The(w, systems.Rules).VanishPoints
	if !session.Untimed() || stage != (rules.Stage{TimesPercent: 5}) || points != 21 {
		t.Errorf("level 3 has %+v, and pays %d", stage, points)
	}
}

func TestBotsMakeTargetsUnderOtherArithmetic(t *testing.T) {
	text := `columns = 6
target = 24
arithmetic = "school"
numbers = { 2 = 1, 3 = 1, 4 = 1, 6 = 1 }
[[stage]]
minus_percent = 0
times_percent = 90
divide_percent = 10`
	for _, mode := range modes() {
		session := enginetest.Start(t, mode, engine.Setup{Seed: 1, Text: text})
		w, pilot := session.World(), bot.Bot(bot.Preview).Pilot(bot.Pace{})
		tally := engine.The(w, components.Tally)
		for tally.Landed < 40 && session.Status() == components.Playing {
			session.Step(pilot(w))
		}
		if tally.Vanished < 3 {
			t.Errorf("%s: made %d in %d pairs", mode.ID, tally.Vanished, tally.Landed)
		}
		if !systems.Lawful(w) {
			t.Errorf("%s has to copy its world for each ghost", mode.ID)
		}
	}
}
