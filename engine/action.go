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
	if name, ok := actionNames[a]; ok {
		return name
	}
	return "action " + strconv.Itoa(int(a))
}

// InGame reports whether a is for systems rather than for the app.
func (a Action) InGame() bool { return a <= Continue }
