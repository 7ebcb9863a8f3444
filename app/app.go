// Package app is all that the frontends share: menus, keys, pacing, pause, results, records,
// resume and replays. A frontend only turns its library's input into calls on an [App], and
// draws [App.Screen].
//
// A frontend's whole entry point is [Main]. Its loop then goes:
//   - [App.Advance] to the present and, if it can sleep, [App.Wake] and [App.OnWake] to learn for how long;
//   - [App.Press] and [App.Release] for keys and for a [PadKey];
//   - [App.Point], [App.Select], [App.Choose], [App.Adjust] and [App.Seek] for a pointer;
//   - [App.Type], [App.Edit], [App.Paste], [App.Follow] and [App.Drop] for text, links and files;
//   - [App.Events] for motion and sound, and [App.Screen] for the picture;
//   - until [App.Done].
//
// One goroutine uses an App. This package is only a facade: the work is done in four internal packages, input,
// screens, driver and library.
package app

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/dispatch"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// Tick is the length of one tick of a game.
const Tick = time.Second / engine.TicksPerSecond

// App is the game from its menu to its exit.
type App struct {
	library    *library.Library
	shell      *ui.Shell
	dispatcher *dispatch.Dispatcher
	keyboard   input.Keyboard
	followed   ui.Screen // the first that the link in a page's address led to
	unsaved    error     // why the last flush left something unwritten
}

// Advance moves the app's clock to now, the time since it began, and runs the ticks that
// are due. Call it before passing on input.
func (a *App) Advance(now time.Duration) {
	a.shell.Advance(now)
	a.keyboard.Advance(a.shell.Now())
}

// Wake returns when [App.Advance] is next needed, or false if only input or [App.OnWake] can
// change anything. It takes no account of held keys.
func (a *App) Wake() (at time.Duration, ok bool) {
	at = min(a.shell.NextChange(), a.keyboard.Deadline())
	if at == input.Never {
		return 0, false
	}
	return at, true
}

// OnWake sets a function that is called when background work or the network has news, so that a
// frontend that sleeps can call [App.Advance] and draw. It is called from any goroutine, and must not block.
func (a *App) OnWake(wake func()) { a.shell.OnWake(wake) }

// Screen returns what to draw. It is valid until the next call on the app.
func (a *App) Screen() *view.Screen { return a.shell.Picture() }

// Events returns what has happened on the boards since the last call. It is valid until the next [App.Advance]
// or input.
func (a *App) Events() []engine.Event { return a.shell.TakeEvents() }

// Notify shows the player a message from the frontend, for a few seconds.
func (a *App) Notify(text string) { a.shell.Notify(text) }

// Pause stops whatever runs against the clock, as when the player looks away.
func (a *App) Pause() {
	a.keyboard.ReleaseAll()
	a.dispatcher.LookAway()
}

// PartingLines returns all that the player has asked to copy, and the last game's line to share. [Main] prints
// them on exit.
func (a *App) PartingLines() []string { return a.shell.PartingLines() }

// Done reports whether the player has chosen to exit.
func (a *App) Done() bool { return a.shell.Done() }

// Flush saves the game in play and waits until all is written, as before the process is suspended.
func (a *App) Flush() {
	a.shell.Save()
	a.unsaved = a.library.Store.Flush()
}

// Close is [App.Flush], and ends any background work. It may be called again.
func (a *App) Close() {
	a.shell.Stop()
	a.Flush()
}
