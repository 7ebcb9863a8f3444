package main

import (
	"io"
	"strings"
	"sync"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/frontendtest"
	"puyo64/variants/puzzle"
	"puyo64/view"
)

// listener is a player who types lines, and hears what is said after each.
type listener struct {
	keyboard io.Writer

	mutex sync.Mutex
	heard string
	ended bool
}

func listen(t *testing.T, a *app.App) frontendtest.Player {
	in, keyboard := io.Pipe()
	l := &listener{keyboard: keyboard}
	var running sync.WaitGroup
	running.Go(func() {
		_ = play(a, in, l)
		in.Close()
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.ended = true
	})
	t.Cleanup(func() {
		keyboard.Close()
		running.Wait()
	})
	return l
}

func (l *listener) Press(key engine.Key) {
	l.mutex.Lock()
	l.heard = ""
	l.mutex.Unlock()
	_, _ = io.WriteString(l.keyboard, string(key)+"\n")
}

func (l *listener) Write(words []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.heard += string(words)
	return len(words), nil
}

func (l *listener) Text() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.heard
}

func (l *listener) HasEnded() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.ended
}

func TestConformance(t *testing.T) {
	frontendtest.Check(t, frontendtest.Subject{Start: listen, Untimed: true})
}

func TestALessonCanBeSolvedByEar(t *testing.T) {
	a, err := app.New(app.Config{Modes: []engine.Mode{puzzle.Learn()}, Mode: "learn", Guest: true})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	var heard strings.Builder
	err = play(a, strings.NewReader("3\nspace\n"), &heard)
	for _, words := range []string{"Row 8: 60 at 5", "4 at 3, plus at 4", "4 plus 60 is 64", "64 vanishes!", "Solved"} {
		if err != nil || !strings.Contains(heard.String(), words) {
			t.Fatalf("%v: no %q in:\n%s", err, words, heard.String())
		}
	}
}

func TestTwistsAreSpokenWithTheirShares(t *testing.T) {
	board := view.Board{
		Badges: []view.Badge{{Name: "Ember"}, {Name: "Twins"}, {Name: "Fog", Note: "soon"}},
		Ghost:  view.Ghost{Shares: []string{"→6", "+50", ""}},
	}
	said := strings.Join(describeBoard(&board), " ")
	if !strings.Contains(said, "Ember makes 6, Twins adds 50, Fog soon") {
		t.Errorf("said %q", said)
	}
}
