package released_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/view"
)

const (
	folder        = "testdata/v1"
	savedGames    = 11
	finishedGames = 17
)

// evening is some hours after the last game in the folder.
func evening() time.Time { return time.Date(2026, 12, 21, 20, 0, 0, 0, time.UTC) }

func copyFolder(t *testing.T) string {
	home := t.TempDir()
	err := os.CopyFS(home, os.DirFS(folder))
	if err != nil {
		t.Fatal(err)
	}
	return home
}

func open(t *testing.T, home string) *apptest.Driver {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Home: home, Now: evening})
	if notice := d.Screen().Notice; notice != "" {
		t.Fatalf("the folder opens with the notice %q", notice)
	}
	return d
}

// gamesIn returns the games in one of the folder's subfolders by file name, and fails unless each verifies.
func gamesIn(t *testing.T, subfolder string, want int) map[string]replay.Game {
	paths, _ := filepath.Glob(filepath.Join(folder, subfolder, "*.json"))
	games := map[string]replay.Game{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		games[filepath.Base(path)], err = replay.Verify(data, catalog.Modes())
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
	}
	if len(games) != want {
		t.Fatalf("%s holds %d games, want %d", subfolder, len(games), want)
	}
	return games
}

func TestEverySaveContinuesWhereItWasLeft(t *testing.T) {
	saves := gamesIn(t, "saves", savedGames)
	for name, save := range saves {
		t.Run(save.Mode, func(t *testing.T) {
			home := copyFolder(t)
			for other := range saves {
				if other != name {
					os.Remove(filepath.Join(home, "saves", other))
				}
			}
			d := open(t, home)
			d.Pick("Continue")
			if d.Screen().Layout != view.Play || d.World().Tick() != save.Ticks {
				t.Errorf("want the game at tick %d, and got:\n%s", save.Ticks, d.Text())
			}
		})
	}
}

func TestEveryGameIsListedAndCanBeWatched(t *testing.T) {
	d := open(t, copyFolder(t))
	d.Pick("Records")
	d.Pick("Latest games")
	watched := 0
	for range d.Screen().Menu.Items {
		d.Tap(engine.KeyEnter)
		if d.Screen().Timeline == nil {
			t.Fatalf("no replay is on show:\n%s", d.Text())
		}
		watched++
		d.Tap(engine.KeyEsc, engine.KeyDown)
	}
	if watched < finishedGames {
		t.Errorf("%d games are listed, want at least %d", watched, finishedGames)
	}
}

func TestStarsAreStillEarned(t *testing.T) {
	for mode, firstUnsolved := range map[string]int{"learn": 4, "puzzle": 3, "sokoban": 2} {
		home := copyFolder(t)
		os.RemoveAll(filepath.Join(home, "saves"))
		d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Home: home, Now: evening, Mode: mode})
		modes := catalog.Modes()
		i := slices.IndexFunc(modes, func(m engine.Mode) bool { return m.ID == mode })
		levels, _ := modes[i].Levels(nil)
		d.Expect(levels[firstUnsolved-1].Title)
	}
}

func TestSettingsAndKeysHold(t *testing.T) {
	d := open(t, copyFolder(t))
	if got := d.Settings(); got.Theme != app.Light || got.Volume != 80 || !got.ReducedMotion {
		t.Errorf("the settings are %+v", got)
	}
	window := app.Frontend{Window: true} // a terminal repeats keys at its own pace, and so shows no such setting
	d = apptest.Start(t, app.Config{Modes: catalog.Modes(), Home: copyFolder(t), Frontend: window})
	d.Pick("Settings")
	d.Expect("183 ms", "50 ms")

	d = apptest.Start(t, app.Config{Modes: catalog.Modes(), Home: copyFolder(t), Mode: "sokoban", Level: 1})
	d.Tap("w")
	moved := d.Panel("Moves")
	d.Tap("j") // bound to undo
	if moved != "1" || d.Panel("Moves") != "0" {
		t.Errorf("%s moves, and %s after the player's own undo key", moved, d.Panel("Moves"))
	}
}

func TestOpeningLosesNoFileAndNoCount(t *testing.T) {
	home := copyFolder(t)
	open(t, home).Reopen().Close()
	for subfolder, count := range map[string]int{"saves": savedGames, "replays": finishedGames} {
		for name := range gamesIn(t, subfolder, count) {
			_, err := os.Stat(filepath.Join(home, subfolder, name))
			if err != nil {
				t.Error(err)
			}
		}
	}
	files := store.Open(home)
	defer files.Flush()
	if games := files.Records().Games; games != finishedGames+savedGames {
		t.Errorf("the records count %d games, want %d", games, finishedGames+savedGames)
	}
}
