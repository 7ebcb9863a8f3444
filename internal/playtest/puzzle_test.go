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
	"puyo64/variants/puzzle"
	"puyo64/view"
)

func openPuzzle(t *testing.T, text string) *apptest.Driver {
	path := filepath.Join(t.TempDir(), "mine.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return apptest.Start(t, app.Config{Modes: catalog.Modes(), LevelsFile: path, Level: 1})
}

func TestANewcomerPlaysTheTutorialThrough(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes()})
	d.Expect("New? Start here")
	d.Pick("Learn to play")
	if d.Screen().Layout == view.List {
		d.Pick("01 ")
	}
	lessons, _ := puzzle.Learn().Levels(nil)
	for _, lesson := range lessons {
		if guide := d.Board().Guide; d.Board().Title != lesson.Title || guide == "" || len([]rune(guide)) > 140 {
			t.Fatalf("%s has the guide %q on:\n%s", lesson.Title, guide, d.Text())
		}
		moves, _ := puzzle.Solve(lesson.Text, 4)
		for _, move := range moves {
			d.DropPair(move)
		}
		d.Expect("Solved!")
		d.Tap(engine.KeyEnter)
	}
	if d.Screen().Layout != view.Home || strings.Contains(d.Text(), "start here") {
		t.Errorf("after the last lesson:\n%s", d.Text())
	}
}

func TestPuzzleStarsAreKeptAndPlayGoesOnFromTheNext(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: "puzzle", Level: 1})
	d.DropPair("4+@2")
	if len(d.Replays()) != 1 {
		t.Error("the solution was not kept as a replay")
	}
	d = d.Reopen()
	d.Pick("Puzzles")
	d.Expect("1 of 70 solved", "Adding", "Cascades")
	menu := d.Screen().Menu
	if first := menu.Items[1]; first.Stars != (view.Stars{Earned: 3, Of: 3}) || first.Value != "1 pair" || menu.Selected != 2 {
		t.Errorf("the first puzzle is %+v, and item %d is selected", first, menu.Selected)
	}
}

func TestAPlayersOwnPuzzleWithHintsUndoRedoAndRestart(t *testing.T) {
	d := openPuzzle(t, "\ufeffMy puzzles\r\n\r\nName: Split it\r\nGoal: Make 64\r\nPairs: 2+ 2+\r\n60\t.\t.\t.\t.\r\n")
	used := func(want string) {
		t.Helper()
		if d.Wait(time.Second); d.Panel("Pairs used") != want || d.DialogTitle() != "" {
			t.Fatalf("want %s used on:\n%s", want, d.Text())
		}
	}
	d.Expect("Split it", "par 2")
	d.DropPair("2+@0")
	d.Tap("h")
	d.Expect("no solution from here")
	d.DropPair("2+@0")
	d.Expect("Out of pairs")
	d.Tap("z", "z")
	used("0 of 2")
	d.Tap("y")
	used("1 of 2")
	d.Tap("r")
	used("0 of 2")
	d.Tap("h")
	d.Expect("columns 2 and 3.")
	d.Tap("h")
	d.Expect("with the + on the left")
	d.DropPair("+2@1")
	d.DropPair("+2@1")
	d.Expect("Solved!")
}

func TestAPuzzleWaitsForThePlayer(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: "puzzle", Level: 60})
	d.Wait(time.Minute)
	for _, tile := range d.Board().Tiles {
		if tile.Style&view.Active != 0 && tile.At.Y == 0 {
			return
		}
	}
	t.Errorf("the pair has left the top row: %+v", d.Board().Tiles)
}

func TestKeysWorkWhileAHardHintIsSearchedFor(t *testing.T) {
	d := openPuzzle(t, "goal: make 64\npar: 7\npairs: 2+ 4+ 2+ 4+ 2+ 4+ 2+\n. . . . .\n")
	d.Press("h")
	d.Release("h")
	d.Expect("Thinking…")
	d.Press(engine.KeyUp)
	d.Release(engine.KeyUp)
	if apptest.PairOn(d.Board())[0].Label != "+" {
		t.Errorf("the pair has not flipped: %+v", apptest.PairOn(d.Board()))
	}
	d.Await("This puzzle has no solution")
}
