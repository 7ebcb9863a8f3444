// Package screens holds the places that a player can be in, one to a file, and the [Shell] that
// stacks them.
//
// To add a screen, write a type with the three methods of screen, and open it from a menu item:
//
//	link(s.Say("About"), s.Say("Who made this."), func() { s.open(&about{shell: s}) })
//
// A list needs no type of its own: see menu. The other interfaces in this file are optional, and
// each adds one ability. To ask a question use Shell.ask, for a line of text Shell.askText, and
// for slow work Shell.startJob.
package screens

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// screen is one place in the app.
type screen interface {
	// enter is called each time the screen comes to the top of the stack.
	enter()
	// act carries out what a key means. Esc should call Shell.back.
	act(input.Intent)
	// draw fills an empty picture. It is called again after any input, tick or job.
	draw(*view.Screen)
}

// interpreter is a screen that gives keys its own meanings. Without it they are a menu's.
type interpreter interface {
	interpret(engine.Key) input.Intent
}

// pieceWatcher is a screen on which people play pieces.
type pieceWatcher interface {
	// pieces counts those that have landed, and been dealt, on a board.
	pieces(board int) (landed, dealt int)
	// isReady reports whether a held key's intent would be used at once.
	isReady(input.Intent) bool
}

// animated is a screen that changes with time.
type animated interface {
	advance()
	// nextChange returns when advance is next needed, or false if only input can change the screen.
	nextChange() (time.Duration, bool)
}

// pausable is a screen that should stop when the player looks away.
type pausable interface {
	lookAway()
}

// saver is a screen with progress to keep. It is asked when it is closed, and when the program is.
type saver interface {
	save()
}

// closer is a screen with something to let go of when it leaves the stack, such as a connection.
type closer interface {
	close()
}

// pointable is a screen whose boards take the pointer.
type pointable interface {
	point(board int, at view.Point, commit bool)
}

// listing is a screen whose menu takes the pointer.
type listing interface {
	list() *menu
}

// seekable is a screen with a timeline.
type seekable interface {
	seek(tick int)
}

// typable is a screen that takes text, typed or pasted.
type typable interface {
	insert(text string)
}
