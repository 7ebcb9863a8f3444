package library_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func TestNoModeSavesAGameThatNobodyTouched(t *testing.T) {
	for _, mode := range catalog.Modes() {
		player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: mode.ID, Seed: apptest.Seed(1)})
		player.Wait(6 * time.Second)
		player.Tap("p", engine.KeyEsc)
		player.ExpectSaves(0)
	}
}

func TestLaunchingAGameAgainGoesOnWithIt(t *testing.T) {
	for _, config := range []app.Config{{Mode: "endless", Seed: apptest.Seed(7)}, {Mode: "daily"}, {Mode: "sokoban"}} {
		player := screentest.Start(t, config)
		player.Tap(engine.KeyLeft, engine.KeyUp)
		want := player.World().Hash()
		player = player.Again(t, config)
		if player.DialogTitle() != "Paused" || player.World().Hash() != want || player.Screen().Subtitle == "practice" {
			t.Errorf("%s opens as:\n%s", config.Mode, player.Text())
		}
		config.Seed = apptest.Seed(8)
		player = player.Again(t, config)
		player.Tap(engine.KeyLeft, engine.KeyUp)
		player.ExpectSaves(2)
	}
}

func TestALevelsRestartCanBeUndoneAndIsWhatContinues(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "sokoban", Level: 1})
	player.Tap("w", "d", "s", "r")
	player.Expect("Moves 0")
	player.Tap("u")
	player.Expect("Moves 3")
	player.Tap("r", engine.KeyEsc)
	player.Pick("Continue")
	player.Expect("Moves 0")
	player.Tap(engine.KeyEnter)
	player.Tap(screentest.FirstSokobanLevel...)
	player.Expect("Solved!")
	player.Expect("with help")
}

func TestUndoIsHelp(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "sokoban", Level: 1})
	player.Tap("a", "u")
	player.Tap(screentest.FirstSokobanLevel...)
	player.Expect("with help")
	games := player.Replays()
	if len(games) != 1 || !games[0].Assisted {
		t.Errorf("kept %+v", games)
	}
}

func TestASaveThatIsContinuedInTwoCopiesStaysOneGame(t *testing.T) {
	for _, mode := range []string{"sokoban", "classic"} {
		ahead := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: mode})
		ahead.Tap(engine.KeyUp)
		ahead.Flush()
		stale := screentest.Start(t, app.Config{Frontend: screentest.Window, Home: ahead.Config.Home, Mode: mode})
		ahead.Tap(engine.KeyRight, engine.KeyDown, "p")
		ahead.Flush()
		stale.Tap(engine.KeyEnter)
		stale.Expect("went on in another window")
		if stale.World().Hash() != ahead.World().Hash() {
			t.Errorf("%s goes on from:\n%s", mode, stale.Text())
		}
		stale.Tap(engine.KeyEnter, engine.KeyLeft, engine.KeyEsc)
		stale.ExpectSaves(1)
	}
}
