package engine

import (
	"puyo64/lang"
	"puyo64/view"
)

// Editor lets a player make levels for a mode. It works on text, in the format that the mode's
// Levels reads. The app supplies the rest: files, undo, trying a level, background work and sharing.
//
// Examine and Suggest run on other goroutines. They call keepGoing every millisecond or so, and give
// up once it returns false.
type Editor interface {
	// Title names the editor in the menu.
	Title() string
	// Split cuts a file into a part for each level, playable or not. Joined, the parts are the file.
	Split(file string) []string
	// Open begins work on one part of a file, or on a new level if the part is empty.
	Open(part string) (Draft, error)
	// Examine finds out whether a part is a good level.
	Examine(part string, keepGoing func() bool) Finding
	// Suggest returns a part with a fresh level in the place of its own, or "" if it finds none.
	Suggest(part string, seed uint64, keepGoing func() bool) string
	// Capture returns a part whose level begins at a position of any game, or why there can be none.
	Capture(w *World) (string, error)
}

// Draft is a level that is being made.
type Draft interface {
	// Text returns the level as a part of a file. It can be opened again, even if it cannot be played.
	Text() string
	// Load replaces the level with one that Text or the editor has returned, and keeps the cursor.
	Load(part string)
	// Look fills an empty board with the level, and with all that the player can point at.
	Look(*view.Board)
	// Picture fills an empty board with the level alone, for a list.
	Picture(*view.Board)
	// Press takes a key that the app has no use for.
	Press(Key)
	// Point takes a tap or a click on the board, and each further cell of a drag.
	Point(view.Point)
	// Keys describes the keys that Press takes.
	Keys(lang.Language) []view.KeyHint
	// Details lists what is set in a menu rather than on the board.
	Details(lang.Language) []Detail
}

// Detail is one setting of a level. It is stepped through, typed, or both.
type Detail struct {
	Label, Value string
	Help         string // a sentence
	Step         func(by int)
	// Type takes new text for the Value, of up to MaxLength characters, or says what is wrong with it.
	Type      func(text string) error
	MaxLength int
}

// Finding is what an editor has found out about a level.
type Finding struct {
	Sound   bool        // it can be played and won
	Summary lang.Phrase // a few words, such as "Par 3"
	Words   lang.Phrase // a short sentence
	Part    string      // the part with what was found written into it, or "" for no change
}

// Prover is an editor that proves its levels by a model of the game, such as a solver's.
type Prover interface {
	// Models reports whether its proofs hold for a mode, by what the mode's systems declare.
	Models(*Mode) bool
}

// SetEditor lets the player make levels for a mode that has Levels.
func (m *Mode) SetEditor(editor Editor) { m.editor = editor }

// Editor returns the mode's editor. It is nil if there is none, or if it is a [Prover] whose proofs
// do not hold for the mode as it has been changed since.
func (m *Mode) Editor() Editor {
	prover, proves := m.editor.(Prover)
	if proves && !prover.Models(m) {
		return nil
	}
	return m.editor
}
