package dispatch_test

import (
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/internal/apptest"
)

func TestAPadReachesEveryAnswerAndTheHelpNamesItsButtons(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "endless", Seed: apptest.Seed(1)})
	pad := func(buttons ...app.Button) {
		for _, button := range buttons {
			player.Tap(app.PadKey(0, button))
		}
	}
	pad(app.PadX)
	player.Expect("A flip", "X drop", "Y hint", "Start pause", "Back menu")
	pad(app.PadStart, app.PadY)
	player.Expect("Start again?", "Y start again")
	pad(app.PadY)
	if player.Landed() != 0 {
		t.Fatal("the game did not start again")
	}

	player.Lose()
	player.Ticks(60)
	player.Expect("V review", "C share")
	pad(app.PadR)
	player.Expect("Share", "B back")
	pad(app.PadB)
	player.Expect("A new game", "Y review", "RB share", "Back menu")
	pad(app.PadY)
	player.Expect("Endless review")
}
