package app

import (
	"image"
	"slices"

	"puyo64/app/internal/screens/share"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/view"
)

// Press takes a key going down. In play it runs the next tick at once, so draw after it.
func (a *App) Press(key engine.Key) {
	a.dispatcher.NoteDevice(key)
	a.keyboard.Press(key, a.shell.Now())
}

// Release takes a key coming up, from a frontend that is a Window.
func (a *App) Release(key engine.Key) { a.keyboard.Release(key) }

// Point steers toward a place on a board and, with commit, acts there.
func (a *App) Point(board int, at view.Point, commit bool) { a.dispatcher.Point(board, at, commit) }

// Select moves the menu's selection to an item.
func (a *App) Select(item int) { a.shell.Select(item) }

// Choose selects an item and acts on it.
func (a *App) Choose(item int) { a.shell.Choose(item) }

// Adjust selects an item and moves its value a step back (-1) or on (+1).
func (a *App) Adjust(item, step int) { a.shell.Adjust(item, step) }

// Arrange says where each of the menu's items was drawn, in any units, so that the arrow keys move as
// they point. Items on one line have the same Y. A frontend that shows every item as a row need not call it.
func (a *App) Arrange(places []image.Point) { a.shell.Arrange(places) }

// UseTouch says whether the player is using a touch screen. If so, the settings for keys are not offered.
func (a *App) UseTouch(touch bool) { a.shell.Platform.HasTouch = touch }

// Seek moves a replay to a tick.
func (a *App) Seek(tick int) { a.dispatcher.Seek(tick) }

// Type takes characters for the screen's Field.
func (a *App) Type(text string) { a.shell.Type(text) }

// Edit takes a key such as Home or Delete, for the screen's Field. Without one it does nothing.
func (a *App) Edit(edit view.Edit) { a.shell.Edit(edit) }

// Follow opens the link in a page's address, if it has one.
func (a *App) Follow(address string) {
	a.followed = nil
	if len(links.Find(address)) == 0 {
		return
	}
	share.Follow(a.shell, address, func() {
		screens := a.shell.Screens()
		a.followed = screens[min(1, len(screens)-1)]
	})
}

// HasLeftLink reports whether the player has gone on from what [App.Follow] opened to something else. A page then
// takes the link out of its address, so that a reload does not bring it back.
func (a *App) HasLeftLink() bool {
	return a.followed != nil && !slices.Contains(a.shell.Screens(), a.followed)
}

// Paste takes text from the clipboard, for a field or as a link to open. It is never read as keys.
func (a *App) Paste(text string) { share.Paste(a.shell, text) }

// Drop takes a file that the player has dropped on the window.
func (a *App) Drop(name string, data []byte) { share.Drop(a.shell, name, data) }

// Moment is what the player is looking at. A gesture belongs to the moment in which it began, and a frontend
// cancels it once that moment has passed.
type Moment struct {
	Screen int // changes with every screen, dialog and pause
	Piece  int // changes when a piece lands or is dealt
}

// Moment returns the present moment on a board.
func (a *App) Moment(board int) Moment {
	moment := a.dispatcher.Moment(board)
	return Moment{Screen: moment.Screen, Piece: moment.Landed + moment.Dealt}
}
