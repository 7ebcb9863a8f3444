package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func TestBestScoreSurvivesEveryWayOut(t *testing.T) {
	for way, leave := range map[string]func(*screentest.Player){
		"loss":    (*screentest.Player).Lose,
		"Esc":     func(player *screentest.Player) { player.Tap(engine.KeyEsc) },
		"closing": func(*screentest.Player) {},
	} {
		player := screentest.StartClassic(t, screentest.Window)
		player.Tap(engine.KeySpace, engine.KeySpace)
		leave(player)
		for range 2 { // the first new game takes the place of the save
			player = player.Again(t, app.Config{})
			player.NewGame("Classic")
			best := player.Panel("Best")
			if best == "0" || best == "5" || player.Panel("Score") != "0" {
				t.Errorf("after %s the best is %s and the score %s", way, best, player.Panel("Score"))
			}
			player.Tap(engine.KeySpace)
		}
	}
}

func TestTwoRunningCopiesKeepBothRecords(t *testing.T) {
	first := screentest.StartClassic(t, screentest.Window)
	first.Tap(engine.KeySpace)
	first.Close()
	second := screentest.Start(t, app.Config{Frontend: screentest.Window, Home: first.Config.Home, Mode: "classic", Seed: apptest.Seed(2)})
	second.Lose()
	second.Close()
	first.Lose()
	first.Tap(engine.KeyEsc)
	first.Pick("Records")
	first.Expect("Games 2 ")
	first.Pick("Classic")
	seeds := ""
	for game := range 2 {
		first.Select(game)
		first.Tap("i")
		seeds += first.Text()
		first.Tap(engine.KeyEsc)
	}
	if !strings.Contains(seeds, "seed 1") || !strings.Contains(seeds, "seed 2") {
		t.Errorf("the games are:\n%s", seeds)
	}
	if strings.Contains(first.Text(), "unfinished") || len(first.Replays()) != 2 {
		t.Errorf("the records are:\n%s", first.Text())
	}
}

func TestAFolderThatCannotBeWrittenCostsOneNotice(t *testing.T) {
	home := filepath.Join(screentest.WriteFile(t, t.TempDir(), "file", ""), "home")
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "classic", Home: home})
	notices := map[string]bool{}
	for range 2 {
		player.Tap(engine.KeySpace)
		player.Close()
		player.Ticks(1)
		notices[player.Screen().Notice] = true
		player.Lose()
		player.Wait(10 * time.Second)
		notices[player.Screen().Notice] = true
		player.Tap(engine.KeyEnter)
	}
	if len(notices) != 2 || !notices[""] || player.Panel("Best") == "0" {
		t.Errorf("notices %v, best %s", notices, player.Panel("Best"))
	}
}

func TestAGameBegunInTheTerminalIsFinishedInTheWindow(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	player.PlayWell(func() bool { return player.Landed() == 30 })
	player.Ticks(100)
	tiles := slices.Clone(player.Board().Tiles)

	player = player.Again(t, app.Config{Frontend: screentest.Window})
	menu := player.Screen().Menu
	if menu.Items[0].Label != "Continue" || menu.Selected != 0 {
		t.Fatalf("the menu is:\n%s", player.Text())
	}
	player.Tap(engine.KeyEnter)
	player.Expect("Paused")
	player.Press("p")
	if !slices.Equal(player.Board().Tiles, tiles) {
		t.Errorf("resumed as %+v, want %+v", player.Board().Tiles, tiles)
	}
	player.PlayWell(func() bool { return player.DialogTitle() == "You win!" })
	player.Tap(engine.KeyEsc)
	if len(player.Replays()) != 1 || strings.Contains(player.Text(), "Continue") {
		t.Errorf("afterwards the menu is:\n%s", player.Text())
	}
}

func TestACrashLosesAtMostOnePair(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.PlayWell(func() bool { return player.Landed() == 7 })
	// The app is never closed. Another copy finds the save once the background write is done.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		other, err := app.New(app.Config{Modes: player.Config.Modes, Home: player.Config.Home})
		if err != nil || time.Now().After(deadline) {
			t.Fatal("the save never came within a pair of the game", err)
		}
		other.Choose(0)
		other.Screen()
		if other.Screen().Dialog != nil && player.Landed() >= 6 {
			other.Close()
			return
		}
	}
}

func TestEveryModeResumesAsItWasLeft(t *testing.T) {
	for _, mode := range apptest.Games() {
		player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: mode.ID})
		player.Until(func() bool { return player.Board().Countdown == 0 })
		player.Tap(engine.KeyLeft, engine.KeyDown, engine.KeyUp, engine.KeyRight)
		player.Wait(3 * time.Second)
		want := slices.Clone(player.Board().Tiles)
		player = player.Again(t, app.Config{})
		player.Pick("Continue")
		player.Press("p")
		if player.Screen().Title != mode.Name || !slices.Equal(player.Board().Tiles, want) {
			t.Errorf("%s resumed as:\n%s", mode.ID, player.Text())
		}
	}
}

func TestASaveOfOtherRulesSaysSoAndIsLeftAlone(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Tap(engine.KeySpace, engine.KeySpace)
	player.Close()
	modes := catalog.Modes()[:1]
	modes[0].Schedule = modes[0].Schedule.Replace("Scoring", func(*engine.World) {})
	changed := apptest.Start(t, app.Config{Modes: modes, Home: player.Config.Home})
	changed.Pick("Continue")
	changed.Expect("saved under other rules")
	changed.Tap(engine.KeyEnter, engine.KeyEsc)
	changed.Close()
	player = player.Again(t, app.Config{})
	player.Pick("Continue")
	player.Expect("Paused", "Score 10")

	changed = changed.Reopen()
	changed.Pick("Continue")
	changed.Tap("g")
	if strings.Contains(changed.Text(), "Continue") || len(changed.ReplayFiles()) != 1 {
		t.Errorf("after giving it up:\n%s", changed.Text())
	}
}

func TestHintsAndOtherRulesAreKeptApart(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Tap("h")
	if len(player.Board().Hint) == 0 {
		t.Fatal("H shows no hint")
	}
	player.Lose()
	player.Expect("with help")
	player = player.Again(t, app.Config{Frontend: screentest.Window, Mode: "classic"})
	player.Expect("Best 0")
	rules := screentest.WriteFile(t, t.TempDir(), "rules.toml", "rows = 4\ndrop_points = 1")
	player = player.Again(t, app.Config{Frontend: screentest.Window, Mode: "classic", RulesFile: rules})
	player.Expect("Best 0")
	player.Lose()
	if err := os.Remove(rules); err != nil { // the replay carries them
		t.Fatal(err)
	}
	player = player.Again(t, app.Config{})
	player.Pick("Records")
	player.Pick("Classic")
	player.Expect("With help", "Own rules")
	if len(player.Replays()) != 2 {
		t.Error("a replay is missing")
	}
}

func TestUndoAfterAWinLeavesItsRecord(t *testing.T) {
	player := screentest.Start(t, app.Config{Mode: "sokoban", Level: 1})
	player.Tap("w", "d", "s", "d", "s", "s", "d", "w", "w", "w")
	player.Wait(time.Second)
	player.Tap("u", "a", "d", "w")
	player.Expect("Solved!", "Moves 12")
	player = player.Again(t, app.Config{Mode: "sokoban", Level: 1})
	if player.Panel("Best") != "10 moves" || strings.Contains(player.Text(), "pushes, with help") || len(player.Replays()) != 2 {
		t.Errorf("afterwards:\n%s", player.Text())
	}
}

func TestUndoToTheStartIsSaved(t *testing.T) {
	player := screentest.Start(t, app.Config{Mode: "sokoban", Level: 1})
	player.Tap("a", "u", engine.KeyEsc)
	player = player.Again(t, app.Config{})
	player.Pick("Continue")
	player.Expect("Moves 0")
}

func TestContinueTakesUpWhatAnotherCopyHasPlayed(t *testing.T) {
	first := screentest.Start(t, app.Config{Mode: "sokoban", Level: 1})
	first.Tap("w")
	first.Close()
	second, third := screentest.Start(t, app.Config{Home: first.Config.Home}), screentest.Start(t, app.Config{Home: first.Config.Home})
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
	player := screentest.Start(t, app.Config{LevelsFile: screentest.WriteFile(t, t.TempDir(), "mine.txt", one+other)})
	player.Tap(engine.KeyRight)
	player = player.Again(t, app.Config{LevelsFile: screentest.WriteFile(t, t.TempDir(), "mine.txt", other+one), Level: 2})
	player.Expect("Best 1 move 1 push")
}
