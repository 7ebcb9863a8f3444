package screens

import (
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

const (
	noticeTime = 8 * time.Second
	maxEvents  = 4096 // kept for a frontend that does not ask for them
)

// Platform is what the screens need to know of the frontend.
type Platform struct {
	HasModifiers bool                    // Shift and Ctrl are reported as keys
	IsText       bool                    // what is on show can be selected and copied by hand
	IsRemote     bool                    // the player is at another machine
	CanExit      bool                    // false in a browser, where the player closes the tab instead
	KeyLabel     func(engine.Key) string // what the player's layout prints on a key; may be nil, or return ""
	Copy         func(text string, done func(CopyOutcome))
	Address      string // of the page that this program runs on, if it does
	Online       Online
	Brand        view.Brand
	Language     string // the tag of the language that was asked for, if any
	Locale       string // the system's
	Inspects     bool   // games and replays open in the inspector
}

// Shell is the stack of screens, and what they share: the clock, the language, notices and jobs.
// One goroutine uses it; the others reach it through its mailbox.
type Shell struct {
	lang.Language
	library  *library.Library
	platform Platform
	stack    []screen // the main menu first, and last the one on show
	now      time.Duration
	mailbox  mailbox
	jobs     []*job
	pars     pars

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
	usesPad     bool     // the last key was a gamepad's button
	done        bool
}

// NewShell returns a shell at the main menu.
func NewShell(l *library.Library, platform Platform) *Shell {
	s := &Shell{library: l, platform: platform, pars: pars{}}
	s.chooseLanguage()
	l.Store.CheckKeys(s.checkKeySlot)
	l.Store.OnNotice(func() { s.post(s.showNextNotice) })
	s.toMainMenu()
	return s
}

func (s *Shell) top() screen { return s.stack[len(s.stack)-1] }

// open shows a screen over the present one.
func (s *Shell) open(next screen) { s.replaceFrom(len(s.stack), next) }

// back returns to the screen below.
func (s *Shell) back() { s.replaceFrom(len(s.stack) - 1) }

// toMainMenu closes every screen, and shows the main menu afresh.
func (s *Shell) toMainMenu() { s.replaceFrom(0, s.newHome()) }

// replaceFrom closes all but the first so many screens, and puts others over those.
func (s *Shell) replaceFrom(depth int, next ...screen) {
	for _, old := range slices.Backward(s.stack[depth:]) {
		s.closeScreen(old)
	}
	s.stack = append(slices.Clone(s.stack[:depth]), next...)
	s.newScene()
	s.newCut()
	s.top().enter()
}

func (s *Shell) closeScreen(old screen) {
	s.cancelJobs(old)
	if old, ok := old.(saver); ok {
		old.save()
	}
	if old, ok := old.(closer); ok {
		old.close()
	}
}

// newScene ends the keys and gestures in progress, because the player now sees something else.
// A screen calls it when it shows or hides a dialog of its own.
func (s *Shell) newScene() {
	s.scene++
	s.dirty = true
}

// newCut tells the frontend that the next boards do not follow from the last.
func (s *Shell) newCut() {
	s.cut++
	s.events = s.events[:0]
	s.dirty = true
}

// ticked keeps the facts of a world's last tick for the frontend.
func (s *Shell) ticked(w *engine.World) {
	s.dirty = true
	if len(s.events) < maxEvents {
		s.events = append(s.events, w.Events()...)
	}
}

// Advance moves the clock on, takes in what background work has posted, and runs the ticks that are due.
func (s *Shell) Advance(now time.Duration) {
	s.now = max(s.now, now)
	s.readMail()
	if top, ok := s.top().(animated); ok {
		top.advance()
	}
	s.showNextNotice()
}

// Now returns the time since the program began, as of the last Advance.
func (s *Shell) Now() time.Duration { return s.now }

// NextChange returns when Advance is next needed, or [input.Never].
func (s *Shell) NextChange() time.Duration {
	if s.mailbox.hasMail() {
		return s.now
	}
	next := input.Never
	if s.library.Store.HasNotice() {
		next = max(s.noticeUntil, s.now)
	}
	top, ok := s.top().(animated)
	if !ok {
		return next
	}
	at, changes := top.nextChange()
	if !changes {
		return next
	}
	return min(at, next)
}

// Picture returns what to draw. It is good until the next call on the shell.
func (s *Shell) Picture() *view.Screen {
	if s.dirty {
		s.picture = view.Screen{Cut: s.cut, Brand: s.platform.Brand, Language: s.Language}
		s.top().draw(&s.picture)
		if s.notice != "" {
			s.picture.Notice = s.notice
		}
		if s.usesPad {
			s.nameButtons(&s.picture)
		}
		s.dirty = false
	}
	return &s.picture
}

// TakeEvents returns what has happened on the boards since the last call.
func (s *Shell) TakeEvents() []engine.Event {
	events := s.events
	s.events = s.events[:0]
	return events
}

// Notify shows a message for a while. It arms no timer, so a still screen keeps it until a key.
func (s *Shell) Notify(text string) {
	s.notice = textfile.Printable(text)
	s.noticeUntil = s.now + noticeTime
	s.refused = false
	s.dirty = true
}

// refuse says why something cannot be done as things stand. Call endRefusal when they change.
func (s *Shell) refuse(text string) {
	s.Notify(text)
	s.refused = true
}

// endRefusal takes away a refusal that may no longer be true, and leaves any other notice.
func (s *Shell) endRefusal() {
	if s.refused {
		s.Notify("")
	}
}

// notifyError shows an error in the player's language.
func (s *Shell) notifyError(err error) { s.Notify(s.Explain(err)) }

func (s *Shell) showNextNotice() {
	if s.notice != "" && s.now < s.noticeUntil {
		return
	}
	notice, waiting := s.library.Store.NextNotice()
	if waiting || s.notice != "" {
		s.Notify(s.Word(notice))
	}
}

// Save keeps the progress of every open screen.
func (s *Shell) Save() {
	for _, open := range s.stack {
		if open, ok := open.(saver); ok {
			open.save()
		}
	}
}

// Done reports whether the player has chosen to exit.
func (s *Shell) Done() bool { return s.done }
