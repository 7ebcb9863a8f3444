package ui

import (
	"cmp"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/view"
)

const (
	noticeTime = 8 * time.Second
	maxEvents  = 4096 // kept for a frontend that does not ask for them
)

// Shell is the stack of screens, and what they share: the clock, the language, notices and jobs.
// One goroutine uses it; the others reach it through its mailbox.
type Shell struct {
	lang.Language
	Library  *library.Library
	Platform Platform

	route   Router
	stack   []Screen // the main menu first, and last the one on show
	now     time.Duration
	mailbox mailbox
	jobs    []*Job

	picture     view.Screen
	dirty       bool     // the picture must be rebuilt
	scene       int      // counts the screens, dialogs and pauses that have been on show
	opener      keyPress // the last key, if it brought up a new scene
	cut         int
	events      []engine.Event
	notice      string
	noticeUntil time.Duration
	refused     bool     // the notice is a refusal
	share       string   // the last line that a game gave to be copied
	copied      []string // all that the player has asked to copy
	onDraw      func(*view.Screen)
	done        bool
}

// NewShell returns a shell with no screen yet: go to a place before any other use.
func NewShell(l *library.Library, platform Platform, route Router) *Shell {
	platform.Searches = cmp.Or(platform.Searches, l.Searches)
	l.Searches = platform.Searches
	s := &Shell{Library: l, Platform: platform, route: route}
	l.Store.OnNotice(func() { s.Post(s.showNextNotice) })
	return s
}

// Redraw has the picture built again, after a change that no input, tick or job has made.
func (s *Shell) Redraw() { s.dirty = true }

// NewScene ends the keys and gestures in progress, because the player now sees something else.
// A screen calls it when it shows or hides a dialog of its own.
func (s *Shell) NewScene() {
	s.scene++
	s.dirty = true
}

// Scene returns a number that changes with each [Shell.NewScene].
func (s *Shell) Scene() int { return s.scene }

// NewCut tells the frontend that the next boards do not follow from the last.
func (s *Shell) NewCut() {
	s.cut++
	s.events = s.events[:0]
	s.dirty = true
}

// Ticked keeps the events of a world's last tick for the frontend.
func (s *Shell) Ticked(w *engine.World) {
	s.dirty = true
	if len(s.events) < maxEvents {
		s.events = append(s.events, w.Events()...)
	}
}

// TickedAt is [Shell.Ticked] for a world that is shown in another player's place.
func (s *Shell) TickedAt(w *engine.World, board int) {
	earlier := len(s.events)
	s.Ticked(w)
	for i := earlier; i < len(s.events); i++ {
		s.events[i].Player = board
	}
}

// Advance moves the clock on, takes in what background work has posted, and runs the ticks that are due.
func (s *Shell) Advance(now time.Duration) {
	s.now = max(s.now, now)
	s.readMail()
	if moving, ok := s.moving(); ok {
		moving.Advance()
	}
	s.showNextNotice()
}

// moving returns the screen that time passes for, if there is one.
func (s *Shell) moving() (Animated, bool) {
	for _, open := range s.stack {
		if open, ok := open.(Tireless); ok {
			return open, true
		}
	}
	top, ok := s.Top().(Animated)
	return top, ok
}

// Now returns the time since the program began, as of the last Advance.
func (s *Shell) Now() time.Duration { return s.now }

// NextChange returns when Advance is next needed, or [input.Never].
func (s *Shell) NextChange() time.Duration {
	if s.mailbox.hasMail() {
		return s.now
	}
	next := input.Never
	if s.Library.Store.HasNotice() {
		next = max(s.noticeUntil, s.now)
	}
	moving, ok := s.moving()
	if !ok {
		return next
	}
	at, changes := moving.NextChange()
	if !changes {
		return next
	}
	return min(at, next)
}

// Picture returns what to draw. It is valid until the next call on the shell.
func (s *Shell) Picture() *view.Screen {
	if s.dirty {
		s.picture = view.Screen{Cut: s.cut, Brand: s.Platform.Brand, Language: s.Language}
		s.Top().Draw(&s.picture)
		if s.notice != "" {
			s.picture.Notice = s.notice
		}
		if s.onDraw != nil {
			s.onDraw(&s.picture)
		}
		s.dirty = false
	}
	return &s.picture
}

// OnDraw sets a function that has the last word on each picture.
func (s *Shell) OnDraw(finish func(*view.Screen)) { s.onDraw = finish }

// TakeEvents returns what has happened on the boards since the last call.
func (s *Shell) TakeEvents() []engine.Event {
	events := s.events
	s.events = s.events[:0]
	return events
}

// Save keeps the progress of every open screen.
func (s *Shell) Save() {
	for _, open := range s.stack {
		if open, ok := open.(Saver); ok {
			open.Save()
		}
	}
}

// Done reports whether the player has chosen to exit.
func (s *Shell) Done() bool { return s.done }

// Exit ends the program, if the platform lets it.
func (s *Shell) Exit() { s.done = s.Platform.CanExit }
