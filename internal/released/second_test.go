package released_test

import (
	"os"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

// The terminal program of commit d924263 wrote testdata/v2, by keys. Its player solved the first of two puzzles with a
// hint and then again without, solved the second, finished the day's try, began to practise, and exported it all.
func TestHelpAndTriesFromBeforeAccountsWereKeptStillCount(t *testing.T) {
	now := func() time.Time { return time.Date(2026, 12, 29, 20, 0, 0, 0, time.UTC) }
	home := t.TempDir()
	err := os.CopyFS(home, os.DirFS("testdata/v2/folder"))
	if err != nil {
		t.Fatal(err)
	}
	export, err := os.ReadFile("testdata/v2/progress.json")
	if err != nil {
		t.Fatal(err)
	}
	set, err := os.ReadFile("testdata/v2/folder/documents/puzzle/set.txt")
	if err != nil {
		t.Fatal(err)
	}
	opened := apptest.Start(t, app.Config{Modes: catalog.Modes(), Home: home, Now: now, Name: "Mina"})
	imported := apptest.Start(t, app.Config{Modes: catalog.Modes(), Now: now, Name: "Mina"})
	imported.Drop("progress.json", export)
	imported.Expect("4 more games", "1 file")
	imported.Tap(engine.KeyEnter)
	for _, d := range []*apptest.Driver{opened, imported} {
		d.Pick("Daily")
		d.Expect("Practise today", "Today's try |  | 0 |")
		d.Paste(string(set))
		d.Tap("c")
		d.Pick("Hand in")
		d.Tap(engine.KeyEnter)
		d.Expect("2 of 2 solved · 6 stars · help on 1 level")
	}
}
