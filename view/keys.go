package view

// KeyHint is one control. Where there is a pointer it is also a button.
type KeyHint struct {
	Keys  string // as printed on the keyboard, such as "←" or "Space"
	Label string
	Press string // the name of the key that a click on it presses; empty if it is no button
	Role  KeyRole
	Board int // the board that it steers, when two people play
	// Seldom says that a frontend which is short of room may leave it out, as the pause offers what is needed.
	Seldom bool
}

// KeyRole is what a control is for. A frontend places buttons and reads gestures by it, never by
// the words of a hint, which change with the language and the keyboard.
type KeyRole uint8

// The roles of controls.
const (
	OtherKey    KeyRole = iota
	LeftKey             // moves something left, or goes to the item before
	RightKey            // moves something right, or goes to the item after
	UpKey               // moves something up
	DownKey             // moves something down
	TurnKey             // flips the piece, or turns it clockwise
	TurnBackKey         // turns it the other way
	DropKey             // ends the piece's fall
	CostlyKey           // gives something up, as a restart or a hint does, so its button stands apart
	PauseKey            // pauses or resumes
	BackKey             // leaves the screen
	ConfirmKey          // the usual answer, which Enter gives
)

// Groups cuts hints into runs of neighbours with one label, which a line of help writes once.
func Groups(hints []KeyHint) (groups [][]KeyHint) {
	start := 0
	for end := 1; end <= len(hints); end++ {
		if end == len(hints) || hints[end].Label != hints[start].Label {
			groups = append(groups, hints[start:end])
			start = end
		}
	}
	return groups
}

// Grouped returns the hints for a line of help: each of their [Groups] becomes one hint, such as
// "←→ move", which is no button. Two arrows are written together, and other keys a space apart.
func Grouped(hints []KeyHint) []KeyHint {
	joined := make([]KeyHint, 0, len(hints))
	for _, group := range Groups(hints) {
		hint := group[0]
		for i := 1; i < len(group); i++ {
			if !isArrow(group[i-1].Keys) || !isArrow(group[i].Keys) {
				hint.Keys += " "
			}
			hint.Keys += group[i].Keys
			hint.Press = ""
		}
		joined = append(joined, hint)
	}
	return joined
}

func isArrow(keys string) bool {
	return keys == "←" || keys == "→" || keys == "↑" || keys == "↓"
}
