package playtest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// The starter level's shortest solution, and one with a needless step and its way back.
const (
	starterKeys = "wdsdssdwww"
	detourKeys  = "ad" + starterKeys
)

// warehouse is a driver that is playing Sokoban.
type warehouse struct{ *apptest.Driver }

// openWarehouse starts on a collection, or on the built-in levels if it is empty.
func openWarehouse(t *testing.T, collection string) warehouse {
	t.Helper()
	config := app.Config{Modes: catalog.Modes(), Mode: "sokoban"}
	if collection != "" {
		config.Mode, config.LevelsFile = "", filepath.Join(t.TempDir(), "mine.txt")
		if err := os.WriteFile(config.LevelsFile, []byte(collection), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return warehouse{apptest.Start(t, config)}
}

// typeKeys taps a key for each letter, then waits until a result would take a key.
func (w warehouse) typeKeys(letters string) {
	for _, letter := range letters {
		w.Tap(engine.Key(letter))
	}
	w.Wait(time.Second)
}

func (w warehouse) expectCount(want string) {
	w.T.Helper()
	if got := w.Panel("Moves") + "/" + w.Panel("Pushes"); got != want {
		w.T.Fatalf("the count is %s, want %s", got, want)
	}
}

func TestSokobanUndoRedoAndRestart(t *testing.T) {
	w := openWarehouse(t, "")
	for _, step := range []struct{ keys, count string }{
		{"wds", "3/1"}, {"xk5", "3/1"}, {"uz", "1/1"}, {"uu", "0/0"}, {"yy", "2/1"}, {"ay", "3/1"}, {"r", "0/0"},
	} {
		w.typeKeys(step.keys)
		w.expectCount(step.count)
	}
}

func TestSokobanShowsTheWinAndGoesOnToTheNextLevel(t *testing.T) {
	w := openWarehouse(t, "")
	w.typeKeys(starterKeys)
	w.Expect("Solved!", "On goals 2 of 2")
	if strings.Contains(w.Text(), "UrdrddrUUU") {
		t.Error("the moves are shown unasked")
	}
	w.Tap("c")
	w.Expect("UrdrddrUUU")
	w.Tap(engine.KeyEsc)
	w.Tap(engine.KeyEnter)
	w.Expect("level 2", "Funnel")
	w.typeKeys("nnb")
	w.Expect("level 3")
	if replays := w.Replays(); len(replays) != 1 || replays[0].Result.Share != "UrdrddrUUU" {
		t.Errorf("kept %+v", replays)
	}
}

func TestSokobanRemembersTheBestOfEachLevel(t *testing.T) {
	w := openWarehouse(t, "")
	for _, try := range []struct{ keys, best string }{
		{detourKeys, "12 moves 4 pushes"}, {"au" + starterKeys, "10 moves 4 pushes"}, {detourKeys, "10 moves 4 pushes"},
	} {
		w.typeKeys(try.keys)
		w.typeKeys("r")
		w.Expect("Best " + try.best)
	}
	w = warehouse{w.Reopen()}
	w.Pick("Sokoban")
	w.Expect("1 of 25 solved", "10 moves, 4 pushes")
	w.Pick("25")
	w.Expect("level 25", "Last shift")
}

func TestSokobanPlaysAroundABrokenLevel(t *testing.T) {
	w := openWarehouse(t, "Author: Ann\n\n; One\n5#|#@$.#|5#\n\n5#|#-$.#|5#\n\n; \x1b[2JDone\n4#|#@*#|4#\n")
	w.Expect("One · Ann", "level 2: line 6: there is no player")
	w.typeKeys("n")
	w.Expect("level 3", "?[2JDone · Ann", "Solved!")
	w.expectCount("0/0")
}

func TestSokobanWalksAllTheWayToAClick(t *testing.T) {
	wall := strings.Repeat("#", 150)
	w := openWarehouse(t, wall+"|#@145-$.#|"+wall)
	w.Point(0, view.Cell(146, 1), true)
	w.Point(0, view.Cell(147, 1), true)
	w.Until(func() bool { return w.DialogTitle() != "" })
	w.expectCount("146/1")
}
