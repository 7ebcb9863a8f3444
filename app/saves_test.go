package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// saveCount returns how many saves are in the files.
func (tab *table) saveCount() int {
	tab.Flush()
	paths, _ := filepath.Glob(filepath.Join(tab.Config.Home, "saves", "*.json"))
	return len(paths)
}

func (tab *table) expectSaves(want int) {
	tab.T.Helper()
	got := tab.saveCount()
	if got != want {
		tab.T.Fatalf("%d saves, want %d, on:\n%s", got, want, tab.Text())
	}
}

func (tab *table) expectNo(text string) {
	tab.T.Helper()
	if strings.Contains(tab.Text(), text) {
		tab.T.Fatalf("%q is on:\n%s", text, tab.Text())
	}
}

// firstLevel is the keys that solve Sokoban's first level in the fewest moves.
var firstLevel = []engine.Key{"w", "d", "s", "d", "s", "s", "d", "w", "w", "w"}

func TestAModeWithASaveOffersContinueOrNew(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "zen"})
	tab.Tap(space, esc)
	tab.Pick("Zen")
	tab.Expect("Continue", time.Now().Format(time.DateOnly), "New game | ends the saved game")
	tab.Pick("New game")
	tab.Point(0, view.Cell(0, 0), false)
	tab.Wait(time.Second)
	tab.Point(0, view.Cell(3, 0), false)
	tab.Wait(time.Second)
	tab.Tap(esc)
	tab.expectSaves(1)
	if len(tab.ReplayFiles()) > 0 {
		t.Fatal("a passing pointer ended the saved game")
	}
	tab.newGame("Zen")
	tab.Tap(left)
	tab.expectSaves(1)
	if len(tab.Replays()) != 1 {
		t.Error("the game that was given up is not in the records")
	}
}

func TestNoModeSavesAGameThatNobodyTouched(t *testing.T) {
	for _, mode := range catalog.Modes() {
		tab := sit(t, app.Config{Frontend: window, Mode: mode.ID, Seed: apptest.Seed(1)})
		tab.Wait(6 * time.Second)
		tab.Tap("p", esc)
		tab.expectSaves(0)
	}
}

func TestEveryLevelKeepsItsOwnSave(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "sokoban", Level: 1})
	for range 7 {
		tab.Tap(left, right, up, down, "n")
	}
	tab.expectSaves(7)
	tab.Tap("b")
	moves := tab.Panel("Moves")
	tab.Tap(esc)
	tab.Pick("Sokoban")
	tab.Expect("in progress")
	tab.Tap(enter)
	if moves == "0" || tab.Panel("Moves") != moves || tab.DialogTitle() != "" {
		t.Errorf("level 7 was left at %s moves, and opens as:\n%s", moves, tab.Text())
	}
}

func TestLaunchingAGameAgainGoesOnWithIt(t *testing.T) {
	for _, config := range []app.Config{{Mode: "endless", Seed: apptest.Seed(7)}, {Mode: "daily"}, {Mode: "sokoban"}} {
		tab := sit(t, config)
		tab.Tap(left, up)
		want := tab.World().Hash()
		tab = tab.again(t, config)
		if tab.DialogTitle() != "Paused" || tab.World().Hash() != want || tab.Screen().Subtitle == "practice" {
			t.Errorf("%s opens as:\n%s", config.Mode, tab.Text())
		}
		config.Seed = apptest.Seed(8)
		tab = tab.again(t, config)
		tab.Tap(left, up)
		tab.expectSaves(2)
	}
}

func TestALevelsRestartCanBeUndoneAndIsWhatContinues(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "sokoban", Level: 1})
	tab.Tap("w", "d", "s", "r")
	tab.Expect("Moves 0")
	tab.Tap("u")
	tab.Expect("Moves 3")
	tab.Tap("r", esc)
	tab.Pick("Continue")
	tab.Expect("Moves 0")
	tab.Tap(enter)
	tab.Tap(firstLevel...)
	tab.Expect("Solved!")
	tab.expectNo("with help")
}

func TestUndoIsHelp(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "sokoban", Level: 1})
	tab.Tap("a", "u")
	tab.Tap(firstLevel...)
	tab.Expect("with help")
	games := tab.Replays()
	if len(games) != 1 || !games[0].Assisted {
		t.Errorf("kept %+v", games)
	}
}

func TestASaveContinuedInTwoCopiesGoesOnInBoth(t *testing.T) {
	ahead := sit(t, app.Config{Frontend: window, Mode: "sokoban", Level: 1})
	ahead.Tap("w")
	ahead.Flush()
	stale := sit(t, app.Config{Frontend: window, Home: ahead.Config.Home, Mode: "sokoban", Level: 1})
	ahead.Tap("d", "s", "d")
	ahead.Flush()
	stale.Tap(enter, "a", esc)
	stale.expectSaves(2)
	stale.Ticks(1)
	stale.Expect("Both are kept")
	stale.Pick("Continue")
	stale.Expect("Moves 2")
	stale.Tap(esc, right, enter)
	stale.Expect("Moves 4")
}

func TestANewBestIsClaimedOnlyWhenItIsOne(t *testing.T) {
	tab := classic(t, window)
	tab.lose()
	tab.Tap(enter)
	tab.playWell(func() bool { return tab.landed() == 30 })
	for tab.DialogTitle() == "" { // it is left one drop from its end, with its last score
		tab.Tap(esc)
		tab.Pick("Continue")
		tab.Tap(enter, "1", space)
		tab.Wait(2 * time.Second)
		if tab.DialogTitle() != "Game over" && tab.DialogTitle() != "" {
			tab.Tap(enter)
		}
	}
	tab.Expect("A new best!")

	tab = sit(t, app.Config{Frontend: window, Mode: "sokoban", Level: 1})
	tab.Tap("a", "d", "a", "d")
	tab.Tap(firstLevel...)
	tab.Wait(time.Second)
	tab.Tap("r")
	tab.Tap(firstLevel...)
	tab.Expect("A new best!")
	tab.Wait(time.Second)
	tab.Tap("u", "a", "d", "w")
	tab.Expect("Solved!", "Moves 12")
	tab.expectNo("A new best!")
}

func TestAGameThatEndsAgainIsListedOnce(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "zen", Seed: apptest.Seed(1)})
	tab.lose()
	tab.Tap("z", "y")
	tab.Wait(time.Second)
	tab.Tap(esc)
	tab.Pick("Records")
	tab.Pick("Latest games")
	tab.Expect("with help")
	if len(tab.Screen().Menu.Items) != 1 {
		t.Errorf("the latest are:\n%s", tab.Text())
	}
}

func TestOptionsAreRememberedAndRecordsNameThem(t *testing.T) {
	mode := catalog.Modes()[0]
	mode.Options = []engine.Option{{Name: "pace", Label: "Pace", Values: []string{"slow", "fast"}}}
	tab := &table{apptest.Start(t, app.Config{Frontend: window, Modes: []engine.Mode{mode}})}
	tab.Pick("Classic")
	tab.MoveTo("Pace")
	tab.Tap(right)
	tab.Pick("Play")
	tab.lose()
	tab = &table{tab.Reopen()}
	tab.Pick("Classic")
	tab.Expect("Pace |  | fast")
	tab.MoveTo("Pace")
	tab.Tap(right, esc)
	tab.Pick("Records")
	tab.Expect("Classic | Pace: fast | ")
}

func TestRecordsChartTheHistory(t *testing.T) {
	tab := classic(t, window)
	for drops := range 3 {
		for range drops + 1 {
			tab.Tap(space)
			tab.Wait(time.Second)
		}
		tab.Tap("r", "r")
	}
	tab.Tap(esc)
	tab.Pick("Records")
	tab.Pick("Classic")
	chart := tab.Screen().Chart
	if chart == nil || !slices.Equal(chart.Values, []int{5, 10, 15}) || chart.Marks[0].Index != 2 {
		t.Errorf("the chart is %+v", chart)
	}
}

func TestProgressIsCarriedByAFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	there := sit(t, app.Config{Frontend: window, Mode: "sokoban", Level: 1})
	there.Tap(firstLevel...)
	there.Wait(time.Second)
	there.Tap(enter, left, right, esc)
	there.Pick("Settings")
	there.Pick("Export")
	there.Tap(enter)
	there.Expect("Exported", home)

	here := classic(t, window)
	here.Tap(space, esc)
	for _, want := range []string{"1 more game", "here already"} {
		here.Pick("Settings")
		here.Pick("Import")
		here.Tap(enter)
		here.Expect(want)
		here.Tap(enter)
	}
	here.expectSaves(2)
	here.Pick("Sokoban")
	here.Expect("1 of ", "in progress")

	here = here.again(t, app.Config{Frontend: window})
	err := os.WriteFile(filepath.Join(home, "puyo64-progress-9.json"), []byte(`{"format": "puyo64-prog`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	here.Pick("Settings")
	here.Pick("Import")
	here.Tap(enter)
	here.Expect("puyo64-progress-9.json is cut short")
}

func TestAnExportToAFolderGoesIntoIt(t *testing.T) {
	for _, typed := range []string{"~", "~/", "."} {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		t.Chdir(home)
		tab := sit(t, app.Config{})
		tab.Pick("Settings")
		tab.Pick("Export")
		for tab.Screen().Field.Text != "" {
			tab.Tap(engine.KeyBackspace)
		}
		tab.Type(typed)
		tab.Tap(enter)
		tab.Expect("Exported", filepath.Join(home, "puyo64-progress-"))
	}
}
