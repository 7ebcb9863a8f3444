//go:build !js

package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/internal/catalog"
)

// openSample opens a copy of a folder as some version wrote it, after spoil has had its way with it.
func openSample(t *testing.T, version string, spoil func(home string)) *Store {
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS(filepath.Join("testdata", version))))
	spoil(home)
	s := Open(home, catalog.Modes()...)
	notices := noticesOf(s)
	if len(notices) > 0 {
		t.Fatal(notices)
	}
	return Open(home, catalog.Modes()...)
}

// firstSokobanLevel is under another title than the samples have.
func firstSokobanLevel(t *testing.T, s *Store) Table {
	sokoban := s.modes["sokoban"]
	levels, err := sokoban.Levels(nil)
	must(t, err)
	return TableFor(&sokoban, engine.Setup{Level: 9, Text: levels[0].Text + "Author: Someone\n"})
}

func TestEachVersionsFilesOpenWhole(t *testing.T) {
	for _, version := range []string{"v1", "v2"} {
		s := openSample(t, version, func(string) {})
		settings := s.Settings()
		if settings.Theme != 1 || settings.Volume != 60 || settings.Ghost || !settings.ReducedMotion ||
			settings.RepeatDelayMS != 150 ||
			!slices.Equal(settings.Keys[KeySlot{"64", engine.Flip, 0}], []engine.Key{"x"}) {
			t.Errorf("%s: settings %+v", version, settings)
		}
		records := s.records
		tops := records.Tops()
		if records.Counts != (Counts{Games: 3, Feats: engine.Feats{Vanished: 14, LongestCascade: 6}}) || len(records.History) != 3 ||
			tops[Table{Mode: "classic"}].Score != 850 || tops[firstSokobanLevel(t, s)].Stars != 3 ||
			!s.Tried("daily", 20261225) {
			t.Errorf("%s: records %+v", version, records)
		}
		for _, e := range records.Latest {
			_, err := s.Replay(e)
			if err != nil || len(e.Amounts) == 0 {
				t.Errorf("%s: %s has the amounts %v; %v", version, e.ID, e.Amounts, err)
			}
		}
		if len(s.Saves()) != 1 || len(s.Saves()[0].Result.Amounts) == 0 {
			t.Fatalf("%s: the saves are %+v", version, s.Saves())
		}
		_, err := s.Saves()[0].Play(s.modes["classic"])
		must(t, err)
	}
}

func TestTheSampleOfWhatVersionTwoAddsOpens(t *testing.T) {
	s := openSample(t, "v2", func(string) {})
	settings := s.Settings()
	s.KeepToOneServer()
	if s.Secret("") != "SAMPLESAMPLESAMPLESAMPLE22" || settings.Name != "민수" || !settings.HasSeen("zen") ||
		settings.Option("versus", "rival") != "hard" {
		t.Errorf("the secret is %q, and the settings %+v", s.Secret(""), settings)
	}
}

func TestOldStarsOutlastTheirReplaysAndAProgramWithoutTheirMode(t *testing.T) {
	for name, spoil := range map[string]func(home string){
		"no replays":      func(home string) { must(t, os.RemoveAll(filepath.Join(home, replaysFolder))) },
		"another program": func(home string) { flush(t, Open(home)) },
	} {
		s := openSample(t, "v1", spoil)
		if s.records.Tops()[firstSokobanLevel(t, s)].Stars != 3 {
			t.Errorf("%s: the best are %+v", name, s.records.Best)
		}
	}
}

func TestOldCountsOutlastTheirGamesAndAnOldTryIsOfOneDate(t *testing.T) {
	old := recordsFormat
	old.Version = 1
	data, err := old.Seal(map[string]any{"games": 900, "vanished": 70, "tried": map[string]int{"daily": 20361225}})
	must(t, err)
	folder := &memory{}
	must(t, folder.write(recordsFile, data))
	s := openWith(t, folder)
	s.Finish(gameOf("next", 1))
	flush(t, s)
	s = openWith(t, folder)
	if s.Records().Games != 901 || s.Records().Vanished != 72 ||
		s.Tried("daily", 20261225) || !s.Tried("daily", 20361225) {
		t.Errorf("got %+v", s.Records())
	}
}

func FuzzRecords(f *testing.F) {
	f.Add(`{"games": 2, "best": [{"id": "a", "mode": "levels", "level": 1, "rank": [1], "replay": "../x"}]}`)
	f.Add(`{"history": [{"id": "a"}, {"id": "a"}], "earlier": {"x": {"games": 1}}}`)
	f.Fuzz(func(t *testing.T, content string) {
		data, err := recordsFormat.Seal(json.RawMessage(content))
		if err != nil {
			return
		}
		folder := &memory{}
		must(t, folder.write(recordsFile, data))
		s := openWith(t, folder)
		s.Finish(gameOf("new", 1))
		flush(t, s)
		notices := noticesOf(openWith(t, folder))
		if len(notices) > 0 {
			t.Errorf("what was written is not read back: %q", notices)
		}
	})
}

func TestAnotherModulesProgramHasItsOwnFolder(t *testing.T) {
	for module, want := range map[string]string{
		"":                 "puyo64",
		"puyo64":           "puyo64",
		"example.com/bomb": "puyo64/variants/example.com_bomb",
	} {
		got := filepath.ToSlash(folderOf(module))
		if got != want {
			t.Errorf("%q: got %q, want %q", module, got, want)
		}
	}
}

func TestRelativeXDGFoldersAreIgnoredAndNewFoldersArePrivate(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the XDG specification is for Linux")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "relative")
	t.Setenv("XDG_DATA_HOME", "relative")
	s := Open("")
	s.See("zen")
	s.Save(saveOf("game", 1))
	flush(t, s)
	for _, folder := range []string{".config/puyo64", ".local/share/puyo64/saves"} {
		info, err := os.Stat(filepath.Join(home, folder))
		if err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("%s: %v, %v", folder, info, err)
		}
	}
}
