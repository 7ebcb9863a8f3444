package app_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func TestShiftCanBeBoundInTheWindowAndATerminalKeepsTheUsualKey(t *testing.T) {
	config := app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Home: t.TempDir()}
	d := apptest.Start(t, config)
	for _, label := range []string{"Settings", "64", "Drop"} {
		d.Pick(label)
	}
	d.Tap(engine.KeyShift)
	d.Close()

	config.Mode = "classic"
	for key, window := range map[engine.Key]bool{engine.KeyShift: true, engine.KeySpace: false} {
		config.Frontend.Window = window
		d = apptest.Start(t, config)
		d.Tap(key)
		d.Wait(time.Second)
		d.Expect("Score 5")
		d.Close()
	}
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
