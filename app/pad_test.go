package app_test

import (
	"testing"

	"puyo64/app"
	"puyo64/internal/apptest"
)

func TestAPadReachesEveryAnswerAndTheHelpNamesItsButtons(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "endless", Seed: apptest.Seed(1)})
	pad := func(buttons ...app.Button) {
		for _, button := range buttons {
			tab.Tap(app.PadKey(0, button))
		}
	}
	pad(app.PadX)
	tab.Expect("A flip", "X drop", "Y hint", "Start pause", "Back menu")
	pad(app.PadStart, app.PadY)
	tab.Expect("Start again?", "Y start again")
	pad(app.PadY)
	if tab.landed() != 0 {
		t.Fatal("the game did not start again")
	}

	tab.lose()
	tab.Ticks(60)
	tab.Expect("V review", "C share")
	pad(app.PadR)
	tab.Expect("Share", "B back")
	pad(app.PadB)
	tab.Expect("A new game", "Y review", "RB share", "Back menu")
	pad(app.PadY)
	tab.Expect("Endless review")
}
