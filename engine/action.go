package engine

import "strconv"

// Action is one press, never a held state: terminals report no releases.
type Action uint8

// The actions that reach systems and are recorded.
const (
	None Action = iota
	Left
	Right
	Up
	Down
	Flip // or turn clockwise
	FlipBack
	Drop
	Hold
	Continue // any key, when the game is cleared
)

// OwnAction is the first of [OwnActions] actions that mean what a mode says. They reach its
// systems, are recorded, and can be bound like any other:
//
//	const Detonate = engine.OwnAction + iota
const OwnAction Action = 32

// OwnActions is how many actions of its own a mode can have.
const OwnActions = 32

// The actions that the app carries out itself. A mode offers one by binding a key to it.
const (
	Pause Action = iota + 64
	Hint
	Undo // takes back the last move that ended in [World.Commit]
	Redo
	Restart
	NextLevel
	PreviousLevel
	Quit
)

var actionNames = map[Action]string{
	None: "wait", Left: "left", Right: "right", Up: "up", Down: "down", Flip: "flip",
	FlipBack: "flip_back", Drop: "drop", Hold: "hold", Continue: "continue",
	Pause: "pause", Hint: "hint", Undo: "undo", Redo: "redo", Restart: "restart",
	NextLevel: "next_level", PreviousLevel: "previous_level", Quit: "quit",
}

// String returns the action's name in scenarios and settings files.
func (a Action) String() string {
	name, ok := actionNames[a]
	switch {
	case ok:
		return name
	case a.IsOwn():
		return "own_" + strconv.Itoa(int(a-OwnAction))
	}
	return "action " + strconv.Itoa(int(a))
}

// IsOwn reports whether a is one of a mode's own actions.
func (a Action) IsOwn() bool { return a >= OwnAction && a < OwnAction+OwnActions }

// InGame reports whether a is for systems rather than for the app.
func (a Action) InGame() bool { return a <= Continue || a.IsOwn() }
