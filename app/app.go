// Package app is all that the frontends share: menus, keys, pacing, pause, results, records,
// resume and replays. A frontend only turns its library's input into calls on an [App], and
// draws [App.Screen].
//
// A frontend's whole entry point is [Main]. Its loop then goes:
//   - [App.Advance] to the present, and, if it can sleep, [App.Wake] to learn for how long;
//   - [App.Press] and [App.Release] for keys and for a [PadKey];
//   - [App.Point], [App.Select], [App.Choose], [App.Adjust] and [App.Seek] for a pointer;
//   - [App.Events] for motion and sound, and [App.Screen] for the picture;
//   - until [App.Done].
//
// One goroutine uses an App.
package app

import (
	"time"

	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

// Tick is the length of one tick of a game.
const Tick = time.Second / engine.TicksPerSecond

const (
	noticeTime = 8 * time.Second
	maxEvents  = 4096 // kept for a frontend that does not ask for them
)

// App is the game from its menu to its exit.
type App struct {
	config Config
	store  *store.Store
	shelf  []*shelved
	stack  []screen // the main menu first, and last the one on show
	now    time.Duration

	held   heldKeys
	repeat repeatFilter

	picture     view.Screen
	stale       bool // picture is
	cut         int
	events      []engine.Event
	notice      string
	noticeUntil time.Duration
	share       string // the last line that a game gave to be copied
	done        bool
}

// screen is one place in the app.
type screen interface {
	// enter is called each time the screen comes to the top.
	enter()
	press(engine.Key)
	draw(*view.Screen)
}

// moving is a screen that changes with time.
type moving interface {
	advance()
	wake() (time.Duration, bool)
}

func (a *App) top() screen { return a.stack[len(a.stack)-1] }

// open shows a screen over the present one.
func (a *App) open(s screen) {
	a.stack = append(a.stack, s)
	a.entered()
}

// back returns to the screen below.
func (a *App) back() {
	a.stack = a.stack[:len(a.stack)-1]
	a.entered()
}

func (a *App) entered() {
	a.held.clear()
	a.recut()
	a.top().enter()
}

// recut tells the frontend that the next picture does not follow from the last.
func (a *App) recut() {
	a.cut++
	a.events, a.stale = a.events[:0], true
}

// Advance moves the app's clock to now, the time since it began, and runs the ticks that
// are due. Call it before passing on input.
func (a *App) Advance(now time.Duration) {
	a.now = max(a.now, now)
	if m, ok := a.top().(moving); ok {
		m.advance()
	}
	a.repeatHeldKeys()
	if key, ok := a.repeat.due(a.now); ok {
		a.deliver(key)
	}
	if a.now >= a.noticeUntil {
		if text, ok := a.store.Notice(); ok || a.notice != "" {
			a.notify(text)
		}
	}
}

// Wake returns when [App.Advance] is next needed, or false if only input can change
// anything. It takes no account of held keys.
func (a *App) Wake() (at time.Duration, ok bool) {
	if m, isMoving := a.top().(moving); isMoving {
		at, ok = m.wake()
	}
	if doubtEnds, inDoubt := a.repeat.wake(); inDoubt && (!ok || doubtEnds < at) {
		return doubtEnds, true
	}
	return at, ok
}

// Screen returns what to draw. It is good until the next call on the app.
func (a *App) Screen() *view.Screen {
	if a.stale {
		a.picture = view.Screen{Cut: a.cut}
		a.top().draw(&a.picture)
		if a.notice != "" {
			a.picture.Notice = a.notice
		}
		a.stale = false
	}
	return &a.picture
}

// Events returns what has happened on the boards since the last call. It is good until the
// next [App.Advance] or input.
func (a *App) Events() []engine.Event {
	events := a.events
	a.events = a.events[:0]
	return events
}

// Pause holds whatever runs against the clock, as when the player looks away.
func (a *App) Pause() {
	a.held.clear()
	if p, ok := a.top().(interface{ hold() }); ok {
		p.hold()
		a.stale = true
	}
}

// Done reports whether the player has chosen to exit.
func (a *App) Done() bool { return a.done }

// Close saves the game in play and waits until all is written. It may be called again.
func (a *App) Close() {
	if p, ok := a.top().(*play); ok {
		p.save()
	}
	a.store.Flush()
}

// notify shows a message for a while. It arms no timer: a still screen keeps it until a key.
func (a *App) notify(text string) {
	a.notice, a.stale = textfile.Printable(text), true
	if text != "" {
		a.noticeUntil = a.now + noticeTime
	}
}

// ticked takes the facts of a session's last tick.
func (a *App) ticked(s *engine.Session) {
	a.stale = true
	for event := range s.Events() {
		if len(a.events) < maxEvents {
			a.events = append(a.events, event)
		}
	}
}
