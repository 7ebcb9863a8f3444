package settings_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/store"
)

func TestProgressIsCarriedByAFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	there := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "sokoban", Level: 1})
	there.Tap(screentest.FirstSokobanLevel...)
	there.Wait(time.Second)
	there.Tap(engine.KeyEnter, engine.KeyLeft, engine.KeyRight, engine.KeyEsc)
	there.Pick("Settings")
	there.Pick("Export")
	there.Tap(engine.KeyEnter)
	there.Expect("Exported", home)

	here := screentest.StartClassic(t, screentest.Window)
	here.Tap(engine.KeySpace, engine.KeyEsc)
	for _, want := range []string{"1 more game", "here already"} {
		here.Pick("Settings")
		here.Pick("Import")
		here.Tap(engine.KeyEnter)
		here.Expect(want)
		here.ExpectNo("0 more")
		here.Tap(engine.KeyEnter)
	}
	here.ExpectSaves(2)
	here.Pick("Sokoban")
	here.Expect("1 of ", "in progress")

	here = here.Again(t, app.Config{Frontend: screentest.Window})
	err := os.WriteFile(filepath.Join(home, "puyo64-progress-9.json"), []byte(`{"format": "puyo64-prog`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	here.Pick("Settings")
	here.Pick("Import")
	here.Tap(engine.KeyEnter)
	here.Expect("puyo64-progress-9.json: it is cut short")
}

func TestAnExportToAFolderGoesIntoIt(t *testing.T) {
	for _, typed := range []string{"~", "~/", "."} {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		t.Chdir(home)
		player := screentest.Start(t, app.Config{})
		player.Pick("Settings")
		player.Pick("Export")
		for player.Screen().Field.Text != "" {
			player.Tap(engine.KeyBackspace)
		}
		player.Type(typed)
		player.Tap(engine.KeyEnter)
		player.Expect("Exported", filepath.Join(home, "puyo64-progress-"))
	}
}

func TestAnImportedLanguageIsSpokenAtOnce(t *testing.T) {
	there := store.InMemory()
	there.ChangeSettings(func(settings *store.Settings) { settings.Language = "ko" })
	data, err := there.Export()
	if err != nil {
		t.Fatal(err)
	}
	here := screentest.Start(t, app.Config{})
	here.Drop("progress.json", data)
	here.Tap(engine.KeyEnter)
	here.Pick("기록")
	here.Expect("64를 0번") // a bare space between two figures would read as 640
}
