// Package termtest is a terminal for tests: an emulator that is written to, and a wait for what it shows.
package termtest

import (
	"bytes"
	"image"
	"io"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
)

// Screen is safe for concurrent use.
type Screen struct {
	t testing.TB

	mu       sync.Mutex
	emulator *vt.Emulator
	output   bytes.Buffer
}

// NewScreen returns a blank screen of 80 by 24.
func NewScreen(t testing.TB) *Screen {
	s := &Screen{t: t, emulator: vt.NewEmulator(80, 24)}
	go io.Copy(io.Discard, s.emulator) //nolint:errcheck // the emulator blocks unless its replies are read
	return s
}

func (s *Screen) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.output.Write(data)
	return s.emulator.Write(data)
}

// Resize changes the columns and rows.
func (s *Screen) Resize(size image.Point) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(size.X, size.Y)
}

// Text returns the characters on show.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Output returns every byte that has been written.
func (s *Screen) Output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

// Until waits for a condition, and fails the test after half a minute.
func (s *Screen) Until(what string, done func() bool) {
	s.t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for !done() {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s:\n%s", what, s.Text())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// Expect waits until the screen matches each pattern in turn.
func (s *Screen) Expect(patterns ...string) {
	s.t.Helper()
	for _, pattern := range patterns {
		compiled := regexp.MustCompile(pattern)
		s.Until(pattern, func() bool { return compiled.MatchString(s.Text()) })
	}
}
