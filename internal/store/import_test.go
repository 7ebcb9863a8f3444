//go:build !js

package store

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/internal/replay"
)

func carry(t interface{ Fatal(...any) }, from, to *Store) Imported {
	data, err := from.Export()
	if err != nil {
		t.Fatal(err)
	}
	imported, err := to.Import(data)
	if err == nil {
		err = to.Flush()
	}
	if err != nil {
		t.Fatal(err)
	}
	to.Refresh()
	return imported
}

func TestAnImportBringsEverythingAndKeepsWhatWasHere(t *testing.T) {
	there, here := InMemory(), open(t, t.TempDir())
	there.Finish(gameOf("theirs", 5))
	there.Save(saveOf("waiting", 6))
	there.PutDocument("editor", "set.txt", "theirs")
	there.ChangeSettings(func(s *Settings) { s.Theme, s.Volume, s.Name = 1, 10, "민수" })
	here.Finish(gameOf("ours", 3))
	here.PutDocument("editor", "set.txt", "ours")
	here.ChangeSettings(func(s *Settings) { s.Volume = 20 })

	first, again := carry(t, there, here), carry(t, there, here)
	if first != (Imported{Games: 1, Saves: 1, Documents: 1}) || again != (Imported{}) {
		t.Errorf("imported %+v, and then %+v", first, again)
	}
	expectScores(t, "the best", scores(here.Records().Best), 6, 5, 3)
	settings := here.Settings()
	text, _ := here.Document("editor", "set 2.txt")
	if settings.Theme != 1 || settings.Volume != 20 || settings.Name != "민수" || text != "theirs" {
		t.Errorf("the settings are %+v, and the second document %q", settings, text)
	}
	data, err := there.Export()
	if err != nil || strings.Contains(string(data), there.Secret("http://game.test")) || !IsExport(data) {
		t.Errorf("the export holds the secret, or is not known for one: %v", err)
	}
}

// Two devices play, go on with each other's games, and swap exports.
func TestSwappingExportsLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		devices := []*Store{InMemory(), InMemory()}
		var played []replay.Game
		for step := range rapid.IntRange(1, 12).Draw(t, "steps") {
			i := rapid.IntRange(0, 1).Draw(t, "device")
			if rapid.IntRange(0, 2).Draw(t, "import") == 0 {
				carry(t, devices[1-i], devices[i])
				continue
			}
			game := playOn(t, devices[i], step)
			played = append(played, game)
		}
		carry(t, devices[0], devices[1])
		carry(t, devices[1], devices[0])
		for _, s := range devices {
			for _, game := range played {
				if !s.hasPlayed(&game) && !endedAgain(s, &game) {
					t.Fatalf("%s is lost at tick %d", game.ID, game.Ticks)
				}
			}
		}
		again := carry(t, devices[0], devices[1])
		if again != (Imported{}) {
			t.Fatalf("one more import brings %+v", again)
		}
	})
}

// playOn makes one move in a new game or a saved one, which may end it.
func playOn(t *rapid.T, s *Store, step int) replay.Game {
	game := replay.Game{Label: replay.Label{ID: idOf(step), Mode: "classic"}, Setup: engine.Setup{Seed: uint64(step)}}
	if len(s.Saves()) > 0 && rapid.Bool().Draw(t, "continue") {
		game = s.Saves()[0]
	}
	game.Ticks++
	game.Score++
	game.Result.Rank = []int{game.Score}
	game.Date = time.Unix(int64(step), 0).UTC()
	action := rapid.SampledFrom([]engine.Action{engine.Left, engine.Right}).Draw(t, "action")
	game.Presses = append(slices.Clip(game.Presses), engine.Press{Tick: game.Ticks, Action: action})
	if rapid.IntRange(0, 3).Draw(t, "end") == 0 {
		game.Status = components.Lost
		s.Finish(game)
	} else {
		s.Save(game)
	}
	return game
}

// endedAgain reports whether a game was finished on both devices. It is then one game with two
// endings, as after an undo, and the better one holds its place.
func endedAgain(s *Store, game *replay.Game) bool {
	return slices.ContainsFunc(s.records.Best, func(e Entry) bool {
		return e.ID == game.ID && e.Finished() && e.Score >= game.Score
	})
}

func TestOldCountsAreMergedOnce(t *testing.T) {
	devices := []*Store{InMemory(), InMemory()}
	for i, s := range devices {
		s.apply(&change{record: func(b *batch) error {
			b.records.beginHistory(Counts{Games: 100 * (i + 1)}, fmt.Sprint(i))
			return nil
		}})
		flush(t, s)
	}
	for range 2 {
		carry(t, devices[0], devices[1])
		carry(t, devices[1], devices[0])
	}
	if devices[0].Records().Games != 300 || devices[1].Records().Games != 300 {
		t.Errorf("%d and %d games", devices[0].Records().Games, devices[1].Records().Games)
	}
}

func sampleExport(t testing.TB) string {
	data, err := os.ReadFile("testdata/progress-1.json")
	must(t, err)
	return string(data)
}

func TestTheSampleExportOpensAsPeopleSaveIt(t *testing.T) {
	s := InMemory(catalog.Modes()...)
	imported, err := s.Import([]byte("\ufeff" + strings.ReplaceAll(sampleExport(t), "\n", "\r\n")))
	if err != nil || imported != (Imported{Games: 3, Saves: 1, Documents: 1}) || s.Settings().Name != "민수" {
		t.Errorf("imported %+v, %v", imported, err)
	}
	for _, e := range s.Records().Best {
		_, err := s.Replay(e)
		must(t, err)
	}
}

func TestABadExportIsRefusedWhole(t *testing.T) {
	good := sampleExport(t)
	for want, file := range map[string]string{
		"is cut short":              good[:len(good)/2],
		"has been edited":           strings.Replace(good, "850", "999", 1),
		"newer version":             strings.Replace(good, `"version": 1`, `"version": 2`, 1),
		"is not a file of exported": `{"format": "puyo64-replay", "version": 1}`,
		"Export, in Settings":       "\x89PNG\r\n\x1a\n",
	} {
		s := InMemory()
		_, err := s.Import([]byte(file))
		if err == nil || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(s.Records(), InMemory().Records()) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	var sample struct{ Content json.RawMessage }
	must(f, json.Unmarshal([]byte(sampleExport(f)), &sample))
	f.Add(string(sample.Content))
	f.Add(strings.Replace(string(sample.Content), `"kind": "rules"`, `"kind": "../.."`, 1))
	f.Fuzz(func(t *testing.T, content string) {
		data, err := exportFormat.Seal(json.RawMessage(content))
		if err != nil {
			return
		}
		folder := &memory{}
		s := openWith(t, folder)
		_, _ = s.Import(data) // any verdict will do
		flush(t, s)
		for name := range folder.contents {
			if !fs.ValidPath(name) {
				t.Errorf("it wrote %q", name)
			}
		}
	})
}
