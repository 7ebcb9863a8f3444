// Package ui is the [Shell] that stacks screens, and the menus, dialogs and jobs that screens are
// made of. It knows no feature.
//
// To add a screen, write a type with the three methods of [Screen], and open it from a menu item:
//
//	ui.Link(s.Say("About"), s.Say("Who made this."), func() { s.Open(&about{shell: s}) })
//
// A list needs no type of its own: see [Menu]. The other interfaces in this file are optional, and
// each adds one ability. To ask a question use [Ask], for a line of text [AskText], and for slow
// work [Shell.StartJob].
package ui

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// Screen is one place in the app.
type Screen interface {
	// Enter is called each time the screen comes to the top of the stack.
	Enter()
	// Act carries out what a key means. Esc should call Shell.Back.
	Act(input.Intent)
	// Draw fills an empty picture. It is called again after any input, tick or job.
	Draw(*view.Screen)
}

// Interpreter is a screen that gives keys its own meanings. Without it they are a menu's.
type Interpreter interface {
	Interpret(engine.Key) input.Intent
}

// PieceWatcher is a screen on which people play pieces.
type PieceWatcher interface {
	// Pieces counts those that have landed, and been dealt, on a board.
	Pieces(board int) (landed, dealt int)
	// IsReady reports whether a held key's intent would be used at once.
	IsReady(input.Intent) bool
}

// Animated is a screen that changes with time.
type Animated interface {
	Advance()
	// NextChange returns when Advance is next needed, or false if only input can change the screen.
	NextChange() (time.Duration, bool)
}

// Tireless is an [Animated] screen that keeps advancing while a dialog is over it, as a connection must.
type Tireless interface {
	Animated
	GoesOnBehind()
}

// Pausable is a screen that should stop when the player looks away.
type Pausable interface {
	LookAway()
}

// Saver is a screen with progress to keep. It is asked when it is closed, and when the program is.
type Saver interface {
	Save()
}

// Closer is a screen with something to let go of when it leaves the stack, such as a connection.
type Closer interface {
	Close()
}

// Pointable is a screen whose boards take the pointer.
type Pointable interface {
	Point(board int, at view.Point, commit bool)
}

// listing is a screen whose menu takes the pointer.
type listing interface {
	list() *Menu
}

// Seekable is a screen with a timeline.
type Seekable interface {
	Seek(tick int)
}
