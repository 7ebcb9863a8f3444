package modes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/view"
)

func TestALevelLeadsBackToItsListAndOffersOnlyLevelsThatExist(t *testing.T) {
	levels := screentest.WriteFile(t, t.TempDir(), "mine.txt", "5#|#@$.#|5#\n\n6#|#@-$.#|6#\n")
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, LevelsFile: levels})
	player.Tap(engine.KeyEsc)
	player.Pick("Sokoban")
	player.Pick("1")
	offers := func(word string) bool {
		return slices.ContainsFunc(player.Screen().Keys, func(hint view.KeyHint) bool { return strings.HasPrefix(hint.Label, word) })
	}
	if offers("prev") || !offers("next") {
		t.Errorf("the first level offers %v", player.Screen().Keys)
	}
	player.Tap(engine.KeyRight)
	player.Wait(time.Second)
	player.Tap("b")
	player.Expect("Solved!")
	player.Tap(engine.KeyEnter)
	if !offers("prev") || offers("next") {
		t.Errorf("the last level offers %v", player.Screen().Keys)
	}
	player.Tap(engine.KeyEsc)
	player.Expect("1 of 2 solved")
	if player.Screen().Menu.Selected != 1 {
		t.Errorf("item %d is selected", player.Screen().Menu.Selected)
	}
}

func TestAModeWithASaveOffersContinueOrNew(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "zen"})
	player.Tap(engine.KeySpace, engine.KeyEsc)
	player.Pick("Zen")
	player.Expect("Continue", "today", "New game |  | ends the saved game")
	player.Pick("New game")
	player.Point(0, view.Cell(0, 0), false)
	player.Wait(time.Second)
	player.Point(0, view.Cell(3, 0), false)
	player.Wait(time.Second)
	player.Tap(engine.KeyEsc)
	player.ExpectSaves(1)
	if len(player.ReplayFiles()) > 0 {
		t.Fatal("a passing pointer ended the saved game")
	}
	player.NewGame("Zen")
	player.Tap(engine.KeyLeft)
	player.ExpectSaves(1)
	if len(player.Replays()) != 1 {
		t.Error("the game that was given up is not in the records")
	}
}

func TestEveryLevelKeepsItsOwnSave(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "sokoban", Level: 1})
	for range 7 {
		player.Tap(engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown, "n")
	}
	player.ExpectSaves(7)
	player.Tap("b")
	moves := player.Panel("Moves")
	player.Tap(engine.KeyEsc)
	player.Pick("Sokoban")
	player.Expect("in progress")
	player.Tap(engine.KeyEnter)
	if moves == "0" || player.Panel("Moves") != moves || player.DialogTitle() != "" {
		t.Errorf("level 7 was left at %s moves, and opens as:\n%s", moves, player.Text())
	}
}
