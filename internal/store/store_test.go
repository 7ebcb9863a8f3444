//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/variants/classic"
)

// gameOf makes up a finished game. The store never plays one.
func gameOf(id string, score int) replay.Game {
	return replay.Game{
		Label:   replay.Label{ID: id, Mode: "classic", Date: time.Unix(int64(score), 0).UTC()},
		Presses: []engine.Press{{Tick: 1, Action: engine.Drop}}, Ticks: 1,
		Status: components.Lost, Score: score, Digest: uint64(score),
		Result: engine.Result{Text: fmt.Sprint(score), Rank: []int{score}},
		Trace:  engine.Trace{Vanished: 2, LongestCascade: score % 5},
	}
}

func saveOf(id string, score int) replay.Game {
	game := gameOf(id, score)
	game.Status = components.Playing
	return game
}

func open(t *testing.T, home string) *Store {
	s := Open(home)
	t.Cleanup(s.Flush)
	return s
}

func noticesOf(s *Store) (all []string) {
	s.Flush()
	for text, ok := s.Notice(); ok; text, ok = s.Notice() {
		all = append(all, text)
	}
	return all
}

func scores(entries []Entry) (all []int) {
	for _, e := range entries {
		all = append(all, e.Score)
	}
	return all
}

func put(t *testing.T, home, name, text string) {
	t.Helper()
	if err := (disk{home, home}).write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func contentOf(home, name string) string {
	data, _ := os.ReadFile(filepath.Join(home, name))
	return string(data)
}

func TestTopTenAndLatestFiftyKeepTheirReplays(t *testing.T) {
	home := t.TempDir()
	put(t, home, "replays/a-friends.json", "not ours to prune")
	s := open(t, home)
	for score := 70; score > 0; score-- {
		s.Finish(gameOf(fmt.Sprint("g", score), score))
	}
	s.Flush()
	records := open(t, home).Records()
	if want := []int{70, 69, 68, 67, 66, 65, 64, 63, 62, 61}; !slices.Equal(scores(records.Best), want) || len(records.Latest) != 50 {
		t.Errorf("best %v, latest %v", scores(records.Best), scores(records.Latest))
	}
	if records.Games != 70 || records.Vanished != 140 || records.LongestCascade != 4 {
		t.Errorf("the counts are %d, %d, %d", records.Games, records.Vanished, records.LongestCascade)
	}
	for _, e := range slices.Concat(records.Best, records.Latest) {
		if _, err := s.Replay(e); err != nil {
			t.Error(err)
		}
	}
	if kept := s.files.list(replaysFolder); len(kept) != 61 {
		t.Errorf("%d replay files, want 10 + 50 + 1", len(kept))
	}
}

func TestRestartsPushOutNoFinishedGame(t *testing.T) {
	var records Records
	for i := range 200 {
		game := saveOf(fmt.Sprint("g", i), i)
		if i < 50 {
			game = gameOf(game.ID, i)
		}
		records.add(entryOf(&game))
	}
	if len(records.Latest) != 60 || records.Latest[59].ID != "g0" {
		t.Errorf("the latest are %v", scores(records.Latest))
	}
}

func TestTablesAreKeptApart(t *testing.T) {
	var records Records
	for i, vary := range []func(*replay.Game){
		func(*replay.Game) {},
		func(g *replay.Game) { g.Assisted = true },
		func(g *replay.Game) { g.Setup.Text = "rows = 4" },
		func(g *replay.Game) { g.Setup.Options = map[string]string{"lives": "3"} },
		func(g *replay.Game) { g.Setup.Level, g.Setup.Text = 1, "a level keeps only its best" },
		func(g *replay.Game) { g.Practice = true },
		func(g *replay.Game) { g.Result.Rank = nil },
	} {
		for score := range 12 {
			game := gameOf(fmt.Sprint("g", i, "-", score), score)
			vary(&game)
			records.add(entryOf(&game))
		}
	}
	if len(records.Best) != 4*10+1 {
		t.Errorf("%d best games", len(records.Best))
	}
}

func TestAReplacedSaveIsRecordedOnce(t *testing.T) {
	home := t.TempDir()
	first := open(t, home)
	first.Keep(saveOf("first", 5))
	first.Flush()
	second := open(t, home)
	untouched := saveOf("untouched", 0)
	untouched.Presses = nil
	if second.Keep(untouched); len(second.Saves()) != 2 {
		t.Error("a game with no press took the place of a save")
	}
	second.Keep(saveOf("second", 7))
	second.Flush()
	first.Finish(gameOf("first", 20)) // the first copy was still running
	first.Flush()
	if records := open(t, home).Records(); records.Games != 2 || !slices.Equal(scores(records.Best), []int{20, 7}) {
		t.Errorf("%d games, best %v", records.Games, scores(records.Best))
	}
}

func TestSavesOfOtherRulesOrLevelsStandBesideEachOther(t *testing.T) {
	s := open(t, t.TempDir())
	s.Keep(saveOf("counted", 1))
	practice := saveOf("practice", 2)
	practice.Practice = true
	s.Keep(practice)
	for level := range keptSaves - 1 {
		if len(s.Saves()) != 2+level {
			t.Fatalf("%d saves before level %d", len(s.Saves()), level)
		}
		save := saveOf(fmt.Sprint("level-", level), 3)
		save.Setup.Text = save.ID
		s.Keep(save)
	}
	if s.Refresh(); len(s.Saves()) != keptSaves || s.records.Latest[0].ID != "counted" {
		t.Errorf("%d saves, and in the records %+v", len(s.Saves()), s.records.Latest)
	}
}

func TestAGameThatEndsAgainIsCountedAndRankedOnce(t *testing.T) {
	var records Records
	for _, score := range []int{5, 9, 7} {
		game := gameOf("undone", score)
		game.Ticks = score
		records.add(entryOf(&game))
	}
	if records.Games != 1 || records.Vanished != 2 || !slices.Equal(scores(records.Best), []int{9}) {
		t.Errorf("got %+v", records)
	}
}

func TestDamagedRecordsAreMadeAnewFromTheReplays(t *testing.T) {
	home := t.TempDir()
	s := open(t, home)
	for score := range 3 {
		s.Finish(gameOf(fmt.Sprint("g", score), score))
	}
	s.Flush()
	put(t, home, recordsFile, strings.Replace(contentOf(home, recordsFile), `"games": 3`, `"games": 4`, 1))
	if got := open(t, home).Records(); !reflect.DeepEqual(got, s.Records()) {
		t.Errorf("got %+v, want %+v", got, s.Records())
	}
}

func TestADamagedFileIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	for _, c := range []struct{ name, text, keptAs, notice string }{
		{recordsFile, `{"format": "puyo64-rec`, "records.json.damaged-2", "set aside"},
		{recordsFile, `{"format": "puyo64-records", "version": 2}`, recordsFile, "newer version"},
		{"saves/old.json", "\x00\x00", "saves/old.json.damaged-2", "set aside"},
		{"saves/old.json", `{"format": "puyo64-replay", "version": 2}`, "saves/old.json", "newer version"},
		{settingsFile, "version = 2\nvolume = 3", settingsFile, "newer version"},
	} {
		home := t.TempDir()
		put(t, home, c.name, c.text)
		put(t, home, c.name+".damaged-1", "earlier")
		s := open(t, home)
		s.Keep(saveOf("new", 1))
		s.Finish(gameOf("new", 2))
		s.ChangeSettings(func(s *Settings) { s.Ghost = false })
		notices := noticesOf(s)
		if len(notices) != 1 || !strings.Contains(notices[0], c.notice) || len(s.Records().Best) != 1 {
			t.Errorf("%s: notices %q", c.text, notices)
		}
		if contentOf(home, c.keptAs) != c.text || contentOf(home, c.name+".damaged-1") != "earlier" {
			t.Errorf("%s was not kept as %s", c.text, c.keptAs)
		}
	}
}

// refusing is a folder that can be read but not written.
type refusing struct {
	files
	cause error
}

func (r refusing) write(string, []byte) error { return r.cause }

func TestAFullOrReadOnlyFolderCostsOneNotice(t *testing.T) {
	for _, cause := range []error{syscall.ENOSPC, syscall.EROFS} {
		home := t.TempDir()
		s := open(t, home)
		s.Finish(gameOf("before", 1))
		s.Flush()
		s.files = refusing{s.files, cause}
		s.Keep(saveOf("after", 2))
		s.Finish(gameOf("after", 3))
		s.Refresh()
		if notices := noticesOf(s); len(notices) != 1 || !strings.Contains(notices[0], cause.Error()) {
			t.Errorf("notices %q", notices)
		}
		if now, kept := scores(s.Records().Best), scores(open(t, home).Records().Best); len(now) != 2 || len(kept) != 1 {
			t.Errorf("%v in memory, %v on disk", now, kept)
		}
	}
}

func TestATryIsKnownToOtherCopies(t *testing.T) {
	home := t.TempDir()
	one, other := open(t, home), open(t, home)
	one.Try("daily", 20261225)
	one.Flush()
	other.Try("daily", 20261224)
	if other.Refresh(); !other.Tried("daily", 20261225) || other.Tried("daily", 20261226) {
		t.Error("tries are miscounted")
	}
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	s := open(t, home)
	if notices := noticesOf(s); len(notices) > 0 {
		t.Fatal(notices)
	}
	settings, records := s.Settings(), s.records
	if settings.Theme != 1 || settings.Volume != 60 || settings.Ghost || !settings.ReducedMotion ||
		settings.RepeatDelayMS != 150 || !slices.Equal(settings.Keys[KeySlot{"64", engine.Flip, 0}], []engine.Key{"x"}) {
		t.Errorf("settings: %+v", settings)
	}
	tops := records.Tops()
	if records.Games != 3 || len(tops) != 3 || tops[Table{Mode: "classic"}].Score < 850 || records.Tried["daily"] != 20261225 {
		t.Errorf("records: %+v", records)
	}
	for _, e := range records.Latest {
		if _, err := s.Replay(e); err != nil {
			t.Error(err)
		}
	}
	for _, save := range s.Saves() {
		if _, err := save.Play(classic.Mode()); err != nil {
			t.Error(err)
		}
	}
	if len(s.Saves()) != 1 {
		t.Errorf("%d saves", len(s.Saves()))
	}
}

func TestAnotherModulesProgramHasItsOwnFolder(t *testing.T) {
	for module, want := range map[string]string{"": "puyo64", "puyo64": "puyo64", "example.com/bomb": "puyo64/variants/example.com_bomb"} {
		if got := filepath.ToSlash(folderOf(module)); got != want {
			t.Errorf("%q: got %q, want %q", module, got, want)
		}
	}
}
