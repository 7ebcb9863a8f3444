package view

// KeyHint is one control. Where there is a pointer it is also a button.
type KeyHint struct {
	Keys  string // as printed on the keyboard, such as "←" or "Space"
	Label string
	Press string // the name of the key that a click on it presses; empty if it is no button
	Role  KeyRole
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

// Grouped returns the hints for a line of help: neighbours with one label become one hint, such as
// "←→ move", which is no button. Two arrows are written together, and other keys a space apart.
func Grouped(hints []KeyHint) []KeyHint {
	groups := make([]KeyHint, 0, len(hints))
	for i, hint := range hints {
		if i == 0 || hints[i-1].Label != hint.Label {
			groups = append(groups, hint)
			continue
		}
		group := &groups[len(groups)-1]
		if !isArrow(hints[i-1].Keys) || !isArrow(hint.Keys) {
			group.Keys += " "
		}
		group.Keys += hint.Keys
		group.Press = ""
	}
	return groups
}

func isArrow(keys string) bool {
	return keys == "←" || keys == "→" || keys == "↑" || keys == "↓"
}
