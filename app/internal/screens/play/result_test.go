package play_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
)

func TestLevelsKeepTheirBestAndLeadOn(t *testing.T) {
	levels := screentest.WriteFile(t, t.TempDir(), "mine.txt",
		"; One\n6#|#@-$.#|6#\n\n; Broken\n5#|#-$.#|5#\n\n; Three\n5#|#@$.#|5#\n")
	player := screentest.Start(t, app.Config{LevelsFile: levels})
	player.Expect("level 2: line ")
	player.Tap(engine.KeyRight, engine.KeyLeft, engine.KeyRight, engine.KeyRight)
	player.Wait(time.Second)
	player.Tap("r", engine.KeyRight, engine.KeyRight, "")
	player.Expect("A new best!")
	player.Wait(time.Second)
	player.Tap(engine.KeyEnter)
	player.Expect("Three", "level 3")

	player = player.Again(t, app.Config{LevelsFile: levels})
	player.Expect("Three")
	player.Tap(engine.KeyEsc)
	player.Pick("Sokoban")
	player.Expect("1 of 3 solved", "One |  | 2 moves, 1 push", "broken")
}

func TestANewBestIsClaimedOnlyWhenItIsOne(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Lose()
	player.Tap(engine.KeyEnter)
	player.PlayWell(func() bool { return player.Landed() == 30 })
	for player.DialogTitle() == "" { // it is left one drop from its end, with its last score
		player.Tap(engine.KeyEsc)
		player.Pick("Continue")
		player.Tap(engine.KeyEnter, "1", engine.KeySpace)
		player.Wait(2 * time.Second)
		if player.DialogTitle() != "Game over" && player.DialogTitle() != "" {
			player.Tap(engine.KeyEnter)
		}
	}
	player.Expect("A new best!")

	player = screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "sokoban", Level: 1})
	player.Tap("a", "d", "a", "d")
	player.Tap(screentest.FirstSokobanLevel...)
	player.Wait(time.Second)
	player.Tap("r")
	player.Tap(screentest.FirstSokobanLevel...)
	player.Expect("A new best!")
	player.Wait(time.Second)
	player.Tap("u", "a", "d", "w")
	player.Expect("Solved!", "Moves 12")
	player.ExpectNo("A new best!")
}
