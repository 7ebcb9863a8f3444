package play_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/variants/versus"
	"puyo64/view"
)

func TestAResultStaysUntilTheGamesKeysHaveRested(t *testing.T) {
	for _, frontend := range []app.Frontend{screentest.Window, screentest.Terminal} {
		player, random := screentest.StartClassic(t, frontend), engine.NewRand(1)
		for range 200 { // from two to four times a second
			player.Tap(engine.KeySpace)
			player.Wait(time.Duration(130+random.Intn(250)) * time.Millisecond)
		}
		title := player.DialogTitle()
		if title == "" || player.Landed() > 40 {
			t.Fatalf("tapping went on past the result:\n%s", player.Text())
		}
		player.Wait(time.Second)
		player.Tap(engine.KeySpace)
		if player.DialogTitle() == title {
			t.Error("a key after a rest did not answer")
		}
	}
}

func TestAKeyHeldThroughALevelLeavesItsResult(t *testing.T) {
	levels := screentest.WriteFile(t, t.TempDir(), "mine.txt", "8#|#@--$-.#|8#\n\n6#|#@$-.#|6#\n")
	for _, frontend := range []app.Frontend{screentest.Window, screentest.Terminal} {
		player := screentest.Start(t, app.Config{Frontend: frontend, LevelsFile: levels})
		player.Hold(engine.KeyRight, 5*time.Second, screentest.RepeatRates[1])
		player.Wait(time.Second)
		player.Expect("Solved!", "level 1")
	}
}

func TestEnterResumesAndRestartIsConfirmed(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Tap(engine.KeySpace, "r")
	player.Expect("Start again?", "Score 5")
	player.Tap(engine.KeyEnter)
	if player.DialogTitle() != "" || player.Panel("Score") != "5" {
		t.Fatalf("Enter did not resume:\n%s", player.Text())
	}
	player.Tap("r", "r")
	if player.DialogTitle() != "" || player.Panel("Score") != "0" {
		t.Errorf("R twice did not start again:\n%s", player.Text())
	}
	player.Expect("{1-4 jump }")
}

func TestAResumedChaseShowsItsBoardBeforeItGoesOn(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "chase"})
	player.Wait(4 * time.Second)
	player.Tap("p")
	tick := player.World().Tick()
	player.Tap("p")
	player.Wait(700 * time.Millisecond)
	if player.DialogTitle() != "" || player.World().Tick() != tick {
		t.Fatalf("%d ticks ran, under %q", player.World().Tick()-tick, player.DialogTitle())
	}
	player.Tap(engine.KeyLeft)
	if player.World().Tick() == tick {
		t.Error("a key did not end the wait")
	}
	player.Tap("q")
	if !player.Done() {
		t.Error("Q did not quit")
	}
}

func TestATimedPauseHidesThePiecesToCome(t *testing.T) {
	for _, mode := range []string{"classic", "endless", "tetromino"} {
		player := screentest.Start(t, app.Config{Mode: mode})
		player.Tap("p")
		for _, panel := range append(player.Board().Left, player.Board().Right...) {
			for _, picture := range panel.Pictures {
				if len(picture.Tiles) > 0 {
					t.Errorf("%s shows %s", mode, panel.Label)
				}
			}
		}
	}
}

func TestADoubleTapThatStartsAGameDropsNothing(t *testing.T) {
	for _, frontend := range []app.Frontend{screentest.Window, screentest.Terminal} {
		for _, gap := range []time.Duration{50 * time.Millisecond, 130 * time.Millisecond, 300 * time.Millisecond} {
			player := screentest.Start(t, app.Config{Frontend: frontend})
			for _, from := range []string{"the menu", "a result"} {
				for _, wait := range []time.Duration{gap, time.Second} {
					player.Press(engine.KeySpace)
					player.Release(engine.KeySpace)
					player.Wait(wait)
				}
				if player.Landed() != 0 {
					t.Errorf("two taps on %s, %v apart, dropped a pair", from, gap)
				}
				player.Lose()
			}
		}
	}
}

func TestDigitsJumpToThePositions(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	for _, c := range []struct {
		key  engine.Key
		want int
	}{{"4", 3}, {"2", 1}, {"5", 1}, {"0", 1}, {"3", 2}, {"1", 0}} {
		if player.Tap(c.key); player.Column() != c.want {
			t.Errorf("key %s leads to column %d, want %d", c.key, player.Column(), c.want)
		}
	}
}

func TestPadAndPointerPlay(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Seed: apptest.Seed(1)})
	pad := func(b app.Button) { player.Tap(app.PadKey(1, b)) }
	if pad(app.PadB); player.Done() {
		t.Fatal("B left the main menu")
	}
	pad(app.PadA)
	player.Point(0, view.Cell(4, 3), false)
	player.Ticks(5)
	if pad(app.PadLeft); player.Column() != 2 {
		t.Errorf("in column %d", player.Column())
	}
	player.Point(0, view.Cell(1, 3), true)
	player.Ticks(10)
	if pad(app.PadX); player.Landed() != 2 {
		t.Errorf("%d landed", player.Landed())
	}
	pad(app.PadStart)
	player.Expect("Paused")
	pad(app.PadBack)
	player.Choose(0)
	player.Expect("Paused", "Score 10")
}

func TestADuelWithNoRivalIsForTwoPeople(t *testing.T) {
	mode := versus.Mode()
	mode.Duel.Rival = nil
	apptest.Start(t, app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID}).Expect("Enter")
}

func TestAModifierIsNotAnyKey(t *testing.T) {
	config := app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: "classic"}
	config.Seed = apptest.Seed(1)
	d := apptest.Start(t, config)
	for d.DialogTitle() == "" {
		d.Tap(engine.KeySpace)
		d.Wait(time.Second)
	}
	d.Expect("Game over")
	d.Wait(2 * time.Second) // until the result takes keys
	d.Tap(engine.KeyCtrl, engine.KeyShift)
	d.Expect("Game over")
}
