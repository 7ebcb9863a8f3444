package editor_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// author is a driver that is making puzzles.
type author struct {
	*apptest.Driver
	copied *string
}

func newAuthor(t *testing.T, home string) author {
	copied := new(string)
	frontend := app.Frontend{Copy: func(text string, done func(app.CopyOutcome)) {
		*copied = text
		done(app.Copied)
	}}
	return author{apptest.Start(t, app.Config{Modes: catalog.Modes(), Home: home, Frontend: frontend}), copied}
}

func openEditor(t *testing.T) author {
	a := newAuthor(t, "")
	a.Pick("Make a puzzle")
	return a
}

func (a author) answer(text string) {
	a.Type(text)
	a.Tap(engine.KeyEnter)
}

// files returns the text of each set, by its file's name.
func (a author) files() map[string]string {
	a.Flush()
	paths, _ := filepath.Glob(filepath.Join(a.Config.Home, "*", "puzzle", "*"))
	files := map[string]string{}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		files[filepath.Base(path)] = string(text)
	}
	return files
}

func (a author) expectSixtyIn(name string) {
	a.T.Helper()
	if files := a.files(); len(files) != 1 || files[name] != sixty {
		a.T.Fatalf("the files are %q, want %s with %q", files, name, sixty)
	}
}

const sixty = "\nname: \ngoal: make 64\npairs: 4+\npar: 1\n60 . . . .\n"

func TestAPuzzleIsMadeTriedAndSavedAsItGoes(t *testing.T) {
	a := openEditor(t)
	a.Await("Pick a cell")
	if files := a.files(); len(files) > 0 {
		t.Errorf("only looking made %q", files)
	}
	a.Tap("5", "8")
	a.Await("No way to drop")
	a.Tap("z", "z", "6", "0")
	a.Await("Par 1, with just 1 solution.")
	a.expectSixtyIn("My set.txt")

	a.Tap(engine.KeyEnter)
	a.DropPair("4+@3")
	a.Expect("Out of pairs")
	a.Tap(engine.KeyEnter, "p", "r")
	a.DropPair("+4@1")
	a.Expect("Solved!")
	a.Tap(engine.KeyEnter, "z")
	a.Await("No way to drop")
	a.Tap("y")
	a.Await("Par 1")
	a.expectSixtyIn("My set.txt")
	if saves, _ := filepath.Glob(filepath.Join(a.Config.Home, "saves", "*")); len(saves)+len(a.Replays()) > 0 {
		t.Error("a try was kept as a game")
	}
}

func TestABoardThatCannotStandIsKeptAndExplained(t *testing.T) {
	a := openEditor(t)
	a.Tap("6", "4")
	a.Await("a block cannot be 64")
	a.Tap(engine.KeyEnter, "c")
	a.Expect("It cannot be shared yet")
	a.Close()
	a = newAuthor(t, a.Config.Home)
	a.Pick("Make a puzzle")
	a.Pick("My set")
	a.Await("Not yet")
	a.Pick("1 ")
	a.Tap("6", "0")
	a.Await("Par 1")
}

func TestASetIsNamedOrderedSharedAndPlayedElsewhere(t *testing.T) {
	a := openEditor(t)
	a.Tap("6", "0", engine.KeyTab)
	a.Pick("Title")
	a.answer("첫 퍼즐")
	a.Tap(engine.KeyEsc, engine.KeyEsc)
	a.Pick("Add another")
	a.Tap("s")
	a.Await("Par 3")
	a.Tap(engine.KeyTab)
	a.MoveTo("Place in the set")
	a.Tap(engine.KeyLeft, engine.KeyEsc, engine.KeyEsc)
	a.Pick("Rename the set")
	a.answer(" for 3/B")
	a.Expect("1  Untitled", "2  첫 퍼즐")
	if files := a.files(); len(files) != 1 || !strings.Contains(files["My set for 3%2FB.txt"], "name: 첫 퍼즐") {
		t.Fatalf("the files are %q", files)
	}
	a.Pick("Play the set")
	a.Expect("0 of 2 solved")
	a.Tap(engine.KeyEsc)
	a.Pick("Share the set")

	friend := newAuthor(t, "")
	friend.Paste(*a.copied)
	friend.Tap("n")
	friend.Expect("첫 퍼즐")
	friend.DropPair("+4@1")
	friend.Expect("Solved!")
}

func TestDeletingAsksFirst(t *testing.T) {
	a := openEditor(t)
	a.Tap("6", "0", engine.KeyTab)
	a.Await("Par 1")
	a.Pick("Delete")
	a.Tap(engine.KeyEnter, engine.KeyEsc)
	a.expectSixtyIn("My set.txt")
	a.Pick("Delete")
	a.Tap("d")
	a.Expect("Begin the first")
	if files := a.files(); len(files) > 0 {
		t.Errorf("the files are %q", files)
	}
}

func TestTwoCopiesThatEditOneSetBothKeepTheirWork(t *testing.T) {
	first := openEditor(t)
	first.Tap("7")
	first.Await("No way")
	first.Flush()
	second := newAuthor(t, first.Config.Home)
	second.Pick("Make a puzzle")
	second.Pick("My set")
	second.Pick("1 ")
	second.Tap("9")
	second.Flush()
	first.Tap("1")
	files := first.files()
	if !strings.Contains(files["My set.txt"], "\n9 .") || !strings.Contains(files["My set 2.txt"], "\n71 .") {
		t.Errorf("the files are %q", files)
	}
}

func TestAPuzzleStartsFromAPositionOfAReplay(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: "puzzle", Level: 2})
	for _, move := range []string{"+8@2", "+4@2"} {
		d.DropPair(move)
	}
	d.Flush()
	a := author{Driver: apptest.Start(t, app.Config{Modes: catalog.Modes(), ReplayFile: d.ReplayFiles()[0]})}
	a.Tap(engine.KeySpace)
	a.Until(func() bool {
		a.Tap(".")
		return a.Panel("Pairs used") == "1 of 3" && slices.ContainsFunc(a.Board().Tiles, isInPlay)
	})
	a.Tap("e")
	a.Await("Par 1")
	a.Tap(engine.KeyEnter)
	a.Expect("Pairs used 0 of 2")
	a.DropPair("+4@2")
	a.Expect("Solved!")
}

func isInPlay(tile view.Tile) bool { return tile.Style&view.Active != 0 }

func TestARefusalGoesWhenThePuzzleChanges(t *testing.T) {
	a := openEditor(t)
	a.Await("Empty")
	a.Tap("c")
	a.Expect("cannot be shared yet")
	a.Tap("6", "0")
	if notice := a.Screen().Notice; notice != "" {
		t.Errorf("the notice is still %q", notice)
	}
}

func TestRenamingMayChangeOnlyTheCase(t *testing.T) {
	a := openEditor(t)
	a.Tap("6", "0")
	a.Await("Par 1")
	a.Tap(engine.KeyEsc)
	a.Pick("Rename the set")
	a.Edit(view.SelectAll)
	a.answer("My SET")
	a.expectSixtyIn("My SET.txt")
}

func TestSharingWarnsOfAPuzzleThatIsNotYetProven(t *testing.T) {
	a := newAuthor(t, "")
	a.Drop("Long.txt", []byte("name: Odd\ngoal: make 63\npairs: "+strings.Repeat("2+ ", 12)))
	a = newAuthor(t, a.Reopen().Config.Home)
	a.Pick("Make a puzzle")
	a.Pick("Long")
	a.Pick("Share the set")
	if !strings.HasPrefix(a.DialogTitle(), "Number 1 is ") || *a.copied != "" {
		t.Errorf("%q was shared from:\n%s", *a.copied, a.Text())
	}
}
