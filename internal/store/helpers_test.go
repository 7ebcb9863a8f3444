//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
)

// madeUpModes are all that the store needs to know of the games that these tests make up.
var madeUpModes = []engine.Mode{
	{ID: "daily", Calendar: engine.Calendar{Daily: true}},
	{ID: "levels", Identify: func(text string) string {
		board, _, _ := strings.Cut(text, "\n")
		return board
	}},
}

// gameOf makes up a finished game. A higher score is a later date, and another play.
func gameOf(id string, score int) replay.Game {
	return replay.Game{
		Label:   replay.Label{ID: id, Mode: "classic", Date: time.Unix(int64(score), 0).UTC()},
		Presses: []engine.Press{{Tick: 1 + score%199, Action: engine.Drop}},
		Ticks:   200,
		Status:  components.Lost,
		Score:   score,
		Result:  engine.Result{Amounts: []engine.Amount{{Value: score, Unit: engine.Points}}, Rank: []int{score}},
		Trace:   engine.Trace{Feats: engine.Feats{Vanished: 2, LongestCascade: score % 5}},
	}
}

func saveOf(id string, score int) replay.Game {
	game := gameOf(id, score)
	game.Status = components.Playing
	return game
}

func idOf(n int) string { return fmt.Sprint("g", n) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func flush(t testing.TB, s *Store) {
	t.Helper()
	must(t, s.Flush())
}

func open(t testing.TB, home string) *Store {
	return openWith(t, disk{home, home})
}

func openWith(t testing.TB, f files) *Store {
	s := openOn(f, madeUpModes)
	t.Cleanup(func() { _ = s.Flush() })
	return s
}

func noticesOf(s *Store) []string {
	_ = s.Flush() // a failure is among the notices
	var all []string
	for {
		notice, ok := s.NextNotice()
		if !ok {
			return all
		}
		all = append(all, notice.String())
	}
}

func expectNotice(t *testing.T, s *Store, want string) {
	t.Helper()
	notices := noticesOf(s)
	if len(notices) != 1 || !strings.Contains(notices[0], want) {
		t.Errorf("notices %q, want one with %q", notices, want)
	}
}

func scores(entries []Entry) []int {
	var all []int
	for _, e := range entries {
		all = append(all, e.Score)
	}
	return all
}

func savedScores(s *Store) []int {
	var all []int
	for _, save := range s.Saves() {
		all = append(all, save.Score)
	}
	return all
}

func put(t testing.TB, home, name, text string) {
	t.Helper()
	must(t, disk{home, home}.write(name, []byte(text)))
}

func contentOf(home, name string) string {
	data, _ := os.ReadFile(filepath.Join(home, name))
	return string(data)
}

// faulty is a platform whose files can be made to fail.
type faulty struct {
	files
	writeErr      atomic.Pointer[error]
	unreadable    string // the name of a file
	lockHeld      atomic.Bool
	recordsWrites atomic.Int32
}

func (f *faulty) read(name string) ([]byte, error) {
	if name == f.unreadable {
		return nil, os.ErrPermission
	}
	return f.files.read(name)
}

func (f *faulty) write(name string, data []byte) error {
	err := f.writeErr.Load()
	if err != nil {
		return *err
	}
	if name == recordsFile {
		f.recordsWrites.Add(1)
	}
	return f.files.write(name, data)
}

func (f *faulty) lock() (unlock func(), err error) {
	if f.lockHeld.Load() {
		return nil, errLockHeld
	}
	return f.files.lock()
}
