package ui

import (
	"errors"
	"strings"
	"testing"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/variants/classic"
)

func newTestShell(t *testing.T) *Shell {
	t.Helper()
	lib, err := library.New([]engine.Mode{classic.Mode()}, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	lib.Store = store.Open(t.TempDir())
	s := NewShell(lib, Platform{}, nil)
	s.Reset(newTestMenu(s))
	return s
}

func (s *Shell) pressAll(keys ...engine.Key) {
	for _, key := range keys {
		s.Act(input.Intent{Key: key})
	}
}

func TestAPromptEditsOneLineInAnyScript(t *testing.T) {
	s := newTestShell(t)
	var offered []string
	AskText(s, TextRequest{MaxLength: 8, Accept: func(text string) error {
		offered = append(offered, text)
		if len(offered) == 1 {
			return errors.New("taken")
		}
		return nil
	}})
	s.Type("가나다")
	s.pressAll(engine.KeyLeft, engine.KeyBackspace)
	s.Type("a\nb")
	s.Type("far too long")
	s.pressAll(engine.KeyEnter)
	if s.Picture().Field == nil || s.Picture().Dialog.Lines[0] != "taken" {
		t.Fatalf("a refused text left %+v", s.Picture())
	}
	s.pressAll(engine.KeyEnter)
	if strings.Join(offered, "|") != "가a b다|가a b다" || s.Picture().Field != nil {
		t.Errorf("offered %q", offered)
	}
}

func TestAJobWakesTheFrontendAndEndsWithItsScreen(t *testing.T) {
	s := newTestShell(t)
	woken, ended := make(chan bool, 10), make(chan bool)
	s.OnWake(func() { woken <- true })
	s.Open(newTestMenu(s))
	reports := 0
	s.StartJob(s.Top(), func(j *Job) {
		j.Post(func() { reports++ })
		<-j.Done()
		j.Post(func() { reports++ })
		close(ended)
	})
	<-woken
	s.Advance(0)
	s.Back()
	<-ended
	s.Advance(0)
	if reports != 1 {
		t.Errorf("the screen had %d reports", reports)
	}
}

func newTestMenu(s *Shell) *Menu {
	return &Menu{Shell: s, Build: func() []Item { return []Item{Link("Only", "", nil)} }}
}
