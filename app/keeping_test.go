package app_test

import (
	"os"
	"path/filepath"
	"reflect"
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

// newGame chooses a mode from the main menu, and then a new game if it offers a saved one.
func (tab *table) newGame(name string) {
	tab.Pick(name)
	if tab.Screen().Layout == view.List {
		tab.Pick("New game")
	}
}

func TestBestScoreSurvivesEveryWayOut(t *testing.T) {
	for way, leave := range map[string]func(*table){
		"loss":    (*table).lose,
		"Esc":     func(tab *table) { tab.Tap(esc) },
		"closing": func(*table) {},
	} {
		tab := classic(t, window)
		tab.Tap(space, space)
		leave(tab)
		for range 2 { // the first new game takes the place of the save
			tab = tab.again(t, app.Config{})
			tab.newGame("Classic")
			best := tab.Panel("Best")
			if best == "0" || best == "5" || tab.Panel("Score") != "0" {
				t.Errorf("after %s the best is %s and the score %s", way, best, tab.Panel("Score"))
			}
			tab.Tap(space)
		}
	}
}

func TestTwoRunningCopiesKeepBothRecords(t *testing.T) {
	first := classic(t, window)
	first.Tap(space)
	first.Close()
	second := sit(t, app.Config{Frontend: window, Home: first.Config.Home, Mode: "classic", Seed: apptest.Seed(2)})
	second.lose()
	second.Close()
	first.lose()
	first.Tap(esc)
	first.Pick("Records")
	first.Expect("Games 2 ")
	first.Pick("Classic")
	first.Expect("seed 1", "seed 2")
	if strings.Contains(first.Text(), "unfinished") || len(first.Replays()) != 2 {
		t.Errorf("the records are:\n%s", first.Text())
	}
}

func TestAFolderThatCannotBeWrittenCostsOneNotice(t *testing.T) {
	home := filepath.Join(writeFile(t, t.TempDir(), "file", ""), "home")
	tab := sit(t, app.Config{Frontend: window, Mode: "classic", Home: home})
	notices := map[string]bool{}
	for range 2 {
		tab.Tap(space)
		tab.Close()
		tab.Ticks(1)
		notices[tab.Screen().Notice] = true
		tab.lose()
		tab.Wait(10 * time.Second)
		notices[tab.Screen().Notice] = true
		tab.Tap(enter)
	}
	if len(notices) != 2 || !notices[""] || tab.Panel("Best") == "0" {
		t.Errorf("notices %v, best %s", notices, tab.Panel("Best"))
	}
}

func TestAGameBegunInTheTerminalIsFinishedInTheWindow(t *testing.T) {
	tab := classic(t, terminal)
	tab.playWell(func() bool { return tab.landed() == 30 })
	tab.Ticks(100)
	tiles := slices.Clone(tab.Board().Tiles)

	tab = tab.again(t, app.Config{Frontend: window})
	menu := tab.Screen().Menu
	if menu.Items[0].Label != "Continue" || menu.Selected != 0 {
		t.Fatalf("the menu is:\n%s", tab.Text())
	}
	tab.Tap(enter)
	tab.Expect("Paused")
	tab.Press("p")
	if !slices.Equal(tab.Board().Tiles, tiles) {
		t.Errorf("resumed as %+v, want %+v", tab.Board().Tiles, tiles)
	}
	tab.playWell(func() bool { return tab.DialogTitle() == "You win!" })
	tab.Tap(esc)
	if len(tab.Replays()) != 1 || strings.Contains(tab.Text(), "Continue") {
		t.Errorf("afterwards the menu is:\n%s", tab.Text())
	}
}

func TestACrashLosesAtMostOnePair(t *testing.T) {
	tab := classic(t, window)
	tab.playWell(func() bool { return tab.landed() == 7 })
	// The app is never closed. Another copy finds the save once the background write is done.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		other, err := app.New(app.Config{Modes: tab.Config.Modes, Home: tab.Config.Home})
		if err != nil || time.Now().After(deadline) {
			t.Fatal("the save never came within a pair of the game", err)
		}
		other.Choose(0)
		other.Screen()
		if other.Screen().Dialog != nil && tab.landed() >= 6 {
			other.Close()
			return
		}
	}
}

func TestEveryModeResumesAsItWasLeft(t *testing.T) {
	for _, mode := range catalog.Modes() {
		tab := sit(t, app.Config{Frontend: window, Mode: mode.ID})
		tab.Until(func() bool { return tab.Board().Countdown == 0 })
		tab.Tap(left, down, up, right)
		tab.Wait(3 * time.Second)
		want := slices.Clone(tab.Board().Tiles)
		tab = tab.again(t, app.Config{})
		tab.Pick("Continue")
		tab.Press("p")
		if tab.Screen().Title != mode.Name || !slices.Equal(tab.Board().Tiles, want) {
			t.Errorf("%s resumed as:\n%s", mode.ID, tab.Text())
		}
	}
}

func TestASaveOfOtherRulesSaysSoAndIsLeftAlone(t *testing.T) {
	tab := classic(t, window)
	tab.Tap(space, space)
	tab.Close()
	modes := catalog.Modes()[:1]
	modes[0].Schedule = modes[0].Schedule.Replace("Scoring", func(*engine.World) {})
	changed := apptest.Start(t, app.Config{Modes: modes, Home: tab.Config.Home})
	changed.Pick("Continue")
	changed.Expect("saved under other rules")
	changed.Tap(enter, esc)
	changed.Close()
	tab = tab.again(t, app.Config{})
	tab.Pick("Continue")
	tab.Expect("Paused", "Score 10")

	changed = changed.Reopen()
	changed.Pick("Continue")
	changed.Tap("g")
	if strings.Contains(changed.Text(), "Continue") || len(changed.ReplayFiles()) != 1 {
		t.Errorf("after giving it up:\n%s", changed.Text())
	}
}

func TestHintsAndOtherRulesAreKeptApart(t *testing.T) {
	tab := classic(t, window)
	tab.Tap("h")
	if len(tab.Board().Hint) == 0 {
		t.Fatal("H shows no hint")
	}
	tab.lose()
	tab.Expect("with help")
	tab = tab.again(t, app.Config{Frontend: window, Mode: "classic"})
	tab.Expect("Best 0")
	rules := writeFile(t, t.TempDir(), "rules.toml", "rows = 4\ndrop_points = 1")
	tab = tab.again(t, app.Config{Frontend: window, Mode: "classic", RulesFile: rules})
	tab.Expect("Best 0")
	tab.lose()
	if err := os.Remove(rules); err != nil { // the replay carries them
		t.Fatal(err)
	}
	tab = tab.again(t, app.Config{})
	tab.Pick("Records")
	tab.Pick("Classic")
	tab.Expect("With hints or undo", "Own rules")
	if len(tab.Replays()) != 2 {
		t.Error("a replay is missing")
	}
}

func TestLevelsKeepTheirBestAndLeadOn(t *testing.T) {
	levels := writeFile(t, t.TempDir(), "mine.txt",
		"; One\n6#|#@-$.#|6#\n\n; Broken\n5#|#-$.#|5#\n\n; Three\n5#|#@$.#|5#\n")
	tab := sit(t, app.Config{LevelsFile: levels})
	tab.Expect("level 2: line ")
	tab.Tap(right, left, right, right)
	tab.Wait(time.Second)
	tab.Tap("r", right, right, "")
	tab.Expect("A new best!")
	tab.Wait(time.Second)
	tab.Tap(enter)
	tab.Expect("Three", "level 3")

	tab = tab.again(t, app.Config{LevelsFile: levels})
	tab.Expect("Three")
	tab.Tap(esc)
	tab.Pick("Sokoban")
	tab.Expect("1 of 3 solved", "One |  | 2 moves, 1 push", "broken")
}

func TestUndoAfterAWinLeavesItsRecord(t *testing.T) {
	tab := sit(t, app.Config{Mode: "sokoban", Level: 1})
	tab.Tap("w", "d", "s", "d", "s", "s", "d", "w", "w", "w")
	tab.Wait(time.Second)
	tab.Tap("u", "a", "d", "w")
	tab.Expect("Solved!", "Moves 12")
	tab = tab.again(t, app.Config{Mode: "sokoban", Level: 1})
	if tab.Panel("Best") != "10 moves" || strings.Contains(tab.Text(), "with help") || len(tab.Replays()) != 2 {
		t.Errorf("afterwards:\n%s", tab.Text())
	}
}

func TestUndoToTheStartIsSaved(t *testing.T) {
	tab := sit(t, app.Config{Mode: "sokoban", Level: 1})
	tab.Tap("a", "u", esc)
	tab = tab.again(t, app.Config{})
	tab.Pick("Continue")
	tab.Expect("Moves 0")
}

func TestContinueTakesUpWhatAnotherCopyHasPlayed(t *testing.T) {
	first := sit(t, app.Config{Mode: "sokoban", Level: 1})
	first.Tap("w")
	first.Close()
	second, third := sit(t, app.Config{Home: first.Config.Home}), sit(t, app.Config{Home: first.Config.Home})
	first.Tap("d", "s")
	first.Close()
	second.Pick("Continue")
	second.Expect("Moves 3")
	second.Tap("p", "d", "s", "s", "d", "w", "w", "w")
	second.Close()
	third.Pick("Continue")
	third.Expect("ended in another")
}

func TestALevelKeepsItsBestWhenItsFileIsReordered(t *testing.T) {
	one, other := "5#|#@$.#|5#\n\n", "6#|#@-$.#|6#\n\n"
	tab := sit(t, app.Config{LevelsFile: writeFile(t, t.TempDir(), "mine.txt", one+other)})
	tab.Tap(right)
	tab = tab.again(t, app.Config{LevelsFile: writeFile(t, t.TempDir(), "mine.txt", other+one), Level: 2})
	tab.Expect("Best 1 move 1 push")
}

func TestAReplayEndsTheSameHoweverItIsWatched(t *testing.T) {
	tab := classic(t, window)
	tab.playWell(func() bool { return tab.landed() == 25 })
	tab.lose()
	want, file := slices.Clone(tab.Board().Tiles), tab.ReplayFiles()[0]
	for name, watch := range map[string]func(*table){
		"plainly":      func(*table) {},
		"twice":        func(v *table) { v.Seek(1 << 30); v.Tap(space) },
		"at ten times": func(v *table) { v.Tap(up, up, up); v.Expect("×10") },
		"with seeking": func(v *table) { v.Tap(right, right, left, ".", ",", space); v.Seek(40) },
	} {
		v := sit(t, app.Config{ReplayFile: file})
		watch(v)
		v.Until(func() bool { line := v.Screen().Timeline; return line.At == line.Length })
		if !reflect.DeepEqual(v.Board().Tiles, want) {
			t.Errorf("watched %s, it ends as %+v", name, v.Board().Tiles)
		}
	}
}

func TestTheViewerPausesStepsAndSeeksFromRecords(t *testing.T) {
	tab := classic(t, window)
	tab.lose()
	tab.Tap(esc)
	tab.Pick("Records")
	tab.Pick("Latest games")
	tab.Pick("Classic")
	tab.Tap(space)
	tab.Seek(20)
	tab.Tap(".", ".", ",")
	_, needed := tab.Wake()
	if needed || tab.Screen().Timeline.At != 21 {
		t.Errorf("the timeline is %+v", tab.Screen().Timeline)
	}
	tab.Tap(esc)
	if tab.Screen().Layout != view.List {
		t.Error("Esc did not lead back to the records")
	}
}
