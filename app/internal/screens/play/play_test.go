package play_test

import (
	"strconv"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

func TestFromTheTitleThroughSixStagesToTheWin(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Seed: apptest.Seed(3)})
	if s := player.Screen(); s.Layout != view.Home || s.Menu.Items[s.Menu.Selected].Label != "Classic" {
		t.Fatalf("the first screen is:\n%s", player.Text())
	}
	player.Tap(engine.KeyEnter)
	for stage := 1; stage <= 5; stage++ {
		player.PlayWell(func() bool { return player.DialogTitle() == "Stage "+strconv.Itoa(stage)+" clear!" })
	}
	player.PlayWell(func() bool { return player.DialogTitle() == "You win!" })
	score := player.Panel("Score")
	player.Expect("Score "+score, "Best "+score, "6 of 6")
	player.Wait(time.Second)
	player.Tap("x")
	player.Expect("Score 0", "Best "+score, "1 of 6")
	if games := player.Replays(); len(games) != 1 || games[0].Status != components.Won {
		t.Errorf("kept %d replays", len(games))
	}
	if player.Tap(engine.KeyEsc); player.Screen().Layout != view.Home || player.Done() {
		t.Fatal("Esc did not lead to the menu")
	}
	if player.Tap(engine.KeyEsc); !player.Done() {
		t.Error("Esc did not exit")
	}
}

func TestResultIgnoresKeysAtFirst(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Until(func() bool { return player.DialogTitle() != "" })
	title := player.DialogTitle()
	player.Wait(370 * time.Millisecond)
	if player.Tap(engine.KeySpace); player.DialogTitle() != title {
		t.Fatal("a key within 400 ms dismissed the result")
	}
	player.Wait(650 * time.Millisecond)
	if player.Tap(engine.KeySpace); player.DialogTitle() != "" {
		t.Error("a later key did not")
	}
}

func TestPauseHidesTheBlocksAndTakesNoKeys(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Tap(engine.KeySpace, "1")
	player.Press("p")
	before := player.Well()
	if b := player.Board(); len(b.Tiles)+len(b.Ghost.Tiles) > 0 || player.Panel("Score") != "5" || b.Rows != 8 {
		t.Errorf("the paused board is %+v", b)
	}
	if _, needed := player.Wake(); needed {
		t.Error("a paused game asks to be woken")
	}
	player.Tap(engine.KeySpace, engine.KeyUp, "3", engine.KeyRight)
	player.Wait(time.Minute)
	player.Expect("Paused")
	if player.Press("p"); player.Well() != before {
		t.Errorf("the well went from %+v to %+v", before, player.Well())
	}
	if player.Ticks(15); player.Column() != 0 || player.Landed() != 1 {
		t.Error("a key fired on resuming")
	}
}

func TestLookingAwayPausesOnlyAgainstAClock(t *testing.T) {
	for mode, want := range map[string]string{"classic": "Paused", "sokoban": ""} {
		player := screentest.Start(t, app.Config{Mode: mode})
		if player.Pause(); player.DialogTitle() != want {
			t.Errorf("%s shows %q", mode, player.DialogTitle())
		}
	}
}

func TestAPanicInASystemLeavesTheLastSaveWhole(t *testing.T) {
	player := screentest.Start(t, app.Config{})
	player.Config.Modes[0].Schedule = player.Config.Modes[0].Schedule.InsertAfter("Input", engine.System{Name: "Bug", Run: func(w *engine.World) {
		if w.Action() == engine.Down {
			w.Progress().Score = -1
			panic("bug")
		}
	}})
	broken := apptest.Start(t, app.Config{Modes: player.Config.Modes, Home: player.Config.Home, Mode: "classic"})
	broken.Tap(engine.KeySpace)
	func() {
		defer func() { _ = recover() }()
		defer broken.Close()
		broken.Tap(engine.KeyDown)
	}()
	player = player.Again(t, app.Config{})
	player.Pick("Continue")
	player.Expect("Paused", "Score 5")
}
