package settings_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func TestAnExchangeOfKeysIsAnnounced(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window})
	player.Pick("Settings")
	player.Pick("64")
	player.Pick("Flip")
	player.Tap("r")
	player.Expect("Restart had R, and now has ↑")
}

func TestAKeyIsReboundByPressingItAndHelpShowsTheLayoutsLabel(t *testing.T) {
	azerty := app.Frontend{Window: true, KeyLabel: func(k engine.Key) string { return map[engine.Key]string{"q": "A"}[k] }}
	player := screentest.Start(t, app.Config{Frontend: azerty})
	player.Pick("Settings")
	player.Pick("64")
	player.Pick("Move right")
	player.Tap("q")
	player.Pick("Flip")
	player.Tap(engine.KeySpace) // Drop's only key, so the two swap

	player = player.Again(t, app.Config{Frontend: azerty, Mode: "classic", Seed: apptest.Seed(1)})
	player.Expect("{A move q}", "{Space flip space}", "{↑ drop up}")
	if player.Tap("1", engine.KeyRight, "q"); player.Column() != 1 {
		t.Errorf("in column %d", player.Column())
	}
}

func TestPauseGetsAnotherKeyWhenItsOwnIsTaken(t *testing.T) {
	player := screentest.StartWithSettings(t, "[keys.64]\nflip = 'p'\n")
	player.Pause()
	player.Expect("Paused", "Tab")
	if player.Tap(engine.KeyTab); player.DialogTitle() != "" {
		t.Error("the game did not resume")
	}
}

func TestKeysThatWouldDoNothingCostANotice(t *testing.T) {
	for text, want := range map[string]string{
		"\n[keys.classic]\nflip = 'x'":      "line 3: keys.classic.flip is for no game",
		"[keys.64]\nundo = 'q'\nup = 'x'":   "line 3: keys.64.up is not an action of that game",
		"[keys.64]\nflip = 'x'\ndrop = 'x'": `line 3: keys.64.drop cannot have "x", which is the key for flip`,
	} {
		screentest.StartWithSettings(t, text).Expect(want)
	}
}

func TestShiftCanBeBoundInTheWindowAndATerminalKeepsTheUsualKey(t *testing.T) {
	config := app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Home: t.TempDir()}
	d := apptest.Start(t, config)
	for _, label := range []string{"Settings", "64", "Drop"} {
		d.Pick(label)
	}
	d.Tap(engine.KeyShift)
	d.Close()

	config.Mode = "classic"
	for key, isWindow := range map[engine.Key]bool{engine.KeyShift: true, engine.KeySpace: false} {
		config.Frontend.Window = isWindow
		d = apptest.Start(t, config)
		d.Tap(key)
		d.Wait(time.Second)
		d.Expect("Score 5")
		d.Close()
	}
}
