package app_test

import (
	"strconv"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

func TestFromTheTitleThroughSixStagesToTheWin(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Seed: apptest.Seed(3)})
	if s := tab.Screen(); s.Layout != view.Home || s.Menu.Items[s.Menu.Selected].Label != "Classic" {
		t.Fatalf("the first screen is:\n%s", tab.Text())
	}
	tab.Tap(enter)
	for stage := 1; stage <= 5; stage++ {
		tab.playWell(func() bool { return tab.DialogTitle() == "Stage "+strconv.Itoa(stage)+" clear!" })
	}
	tab.playWell(func() bool { return tab.DialogTitle() == "You win!" })
	score := tab.Panel("Score")
	tab.Expect("Score "+score, "Best "+score, "6 of 6")
	tab.Wait(time.Second)
	tab.Tap("x")
	tab.Expect("Score 0", "Best "+score, "1 of 6")
	if games := tab.Replays(); len(games) != 1 || games[0].Status != components.Won {
		t.Errorf("kept %d replays", len(games))
	}
	if tab.Tap(esc); tab.Screen().Layout != view.Home || tab.Done() {
		t.Fatal("Esc did not lead to the menu")
	}
	if tab.Tap(esc); !tab.Done() {
		t.Error("Esc did not exit")
	}
}

func TestResultIgnoresKeysAtFirst(t *testing.T) {
	tab := classic(t, window)
	tab.Until(func() bool { return tab.DialogTitle() != "" })
	title := tab.DialogTitle()
	tab.Wait(370 * time.Millisecond)
	if tab.Tap(space); tab.DialogTitle() != title {
		t.Fatal("a key within 400 ms dismissed the result")
	}
	tab.Wait(650 * time.Millisecond)
	if tab.Tap(space); tab.DialogTitle() != "" {
		t.Error("a later key did not")
	}
}

func TestPauseHidesTheBlocksAndTakesNoKeys(t *testing.T) {
	tab := classic(t, window)
	tab.Tap(space, "1")
	tab.Press("p")
	before := tab.well()
	if b := tab.Board(); len(b.Tiles)+len(b.Ghost.Tiles) > 0 || tab.Panel("Score") != "5" || b.Rows != 8 {
		t.Errorf("the paused board is %+v", b)
	}
	if _, needed := tab.Wake(); needed {
		t.Error("a paused game asks to be woken")
	}
	tab.Tap(space, up, "3", right)
	tab.Wait(time.Minute)
	tab.Expect("Paused")
	if tab.Press("p"); tab.well() != before {
		t.Errorf("the well went from %+v to %+v", before, tab.well())
	}
	if tab.Ticks(15); tab.column() != 0 || tab.landed() != 1 {
		t.Error("a key fired on resuming")
	}
}

func TestPausingGainsAndLosesNoTime(t *testing.T) {
	tab := classic(t, terminal)
	before, tick := tab.well(), tab.World().Tick()
	pause := func(played time.Duration) {
		tab.Press("p")
		tab.Wait(time.Second)
		tab.Press("p")
		tab.Now += played
		tab.Advance(tab.Now)
	}
	for range 100 {
		pause(0)
	}
	if tab.well() != before {
		t.Errorf("the well went from %+v to %+v", before, tab.well())
	}
	for range 100 {
		pause(app.Tick / 2)
	}
	if ran := tab.World().Tick() - tick; ran != 50 {
		t.Errorf("100 half ticks ran %d", ran)
	}
}

func TestLookingAwayPausesOnlyAgainstAClock(t *testing.T) {
	for mode, want := range map[string]string{"classic": "Paused", "sokoban": ""} {
		tab := sit(t, app.Config{Mode: mode})
		if tab.Pause(); tab.DialogTitle() != want {
			t.Errorf("%s shows %q", mode, tab.DialogTitle())
		}
	}
}

func TestAnyFrameRateAndSleepingGiveTheSameGame(t *testing.T) {
	const end = 20 * time.Second
	run := func(next func(*table) time.Duration) (state [3]int, wakes int) {
		tab := sit(t, app.Config{Mode: "classic", Seed: apptest.Seed(5)})
		for ; tab.Now < end; wakes++ {
			tab.Now = min(next(tab), end)
			tab.Advance(tab.Now)
			tab.Screen()
		}
		return [3]int{tab.World().Tick(), tab.landed(), tab.well().FallCounter}, wakes
	}
	want, wakes := run(func(tab *table) time.Duration { at, _ := tab.Wake(); return at })
	if want[0] != 1201 || wakes > 120 {
		t.Errorf("sleeping ran %d ticks in %d wake-ups", want[0], wakes)
	}
	for _, rate := range []time.Duration{30, 60, 144, 240} {
		if got, _ := run(func(tab *table) time.Duration { return tab.Now + time.Second/rate }); got != want {
			t.Errorf("%d frames a second give %v, want %v", rate, got, want)
		}
	}
}

func TestAStallIsNotMadeUp(t *testing.T) {
	tab := classic(t, terminal)
	row := tab.pair().At().Row
	if tab.Advance(tab.Now + time.Hour); tab.pair().At().Row != row+1 {
		t.Errorf("the pair fell from row %d to %d", row, tab.pair().At().Row)
	}
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	tab := classic(t, window)
	tab.Close() // nothing is being written meanwhile
	if allocations := testing.AllocsPerRun(5, func() { tab.Ticks(1); tab.Events() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestGhostCanBeTurnedOff(t *testing.T) {
	tab := classic(t, terminal)
	if len(tab.Board().Ghost.Tiles) != 2 {
		t.Fatal("there is no ghost to begin with")
	}
	tab.Tap(esc)
	tab.Pick("Settings")
	tab.Pick("Ghost")
	tab.Pick("Theme")
	tab.Pick("Reduced motion")
	tab.MoveTo("Volume")
	tab.Tap(left)
	tab = tab.again(t, app.Config{Mode: "classic"})
	if want := (app.Settings{Theme: app.Light, Volume: 60, ReducedMotion: true}); len(tab.Board().Ghost.Tiles) != 0 || tab.Settings() != want {
		t.Errorf("settings %+v, ghost %+v", tab.Settings(), tab.Board().Ghost)
	}
}

func TestTheTitleShowsABotPlayingAndLessonsArePictured(t *testing.T) {
	tab := sit(t, app.Config{})
	tab.Expect("start here")
	tab.Until(func() bool { return tab.landed() == 3 })
	tab.Pick("How to play")
	for _, title := range []string{"Merging", "Addition goes first", "Dead blocks"} {
		tab.Until(func() bool { tab.Tap(right); return tab.Screen().Card.Title == title })
		if len(tab.Screen().Card.Pictures) < 2 {
			t.Errorf("%q has no before and after", title)
		}
	}
}

func TestAPanicInASystemLeavesTheLastSaveWhole(t *testing.T) {
	tab := sit(t, app.Config{})
	tab.Config.Modes[0].Schedule = tab.Config.Modes[0].Schedule.InsertAfter("Input", engine.System{Name: "Bug", Run: func(w *engine.World) {
		if w.Action() == engine.Down {
			w.Progress().Score = -1
			panic("bug")
		}
	}})
	broken := apptest.Start(t, app.Config{Modes: tab.Config.Modes, Home: tab.Config.Home, Mode: "classic"})
	broken.Tap(space)
	func() {
		defer func() { _ = recover() }()
		defer broken.Close()
		broken.Tap(down)
	}()
	tab = tab.again(t, app.Config{})
	tab.Pick("Continue")
	tab.Expect("Paused", "Score 5")
}
