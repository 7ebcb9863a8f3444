// Package input turns the bytes that a terminal sends into events: keys, characters, pastes and clicks.
//
// termbox's own parser reads an unknown or split escape sequence as Esc and some letters,
// and stops for good at an invalid byte. Here a sequence is always taken whole.
package input

import (
	"image"

	"puyo64/engine"
	"puyo64/view"
)

// Kind is the sort of an event.
type Kind uint8

// The kinds of event, each with the field that it fills.
const (
	Pressed       Kind = iota + 1 // Key, which types no character
	Typed                         // Rune; [KeysOf] tells which keys that took
	Pasted                        // Text
	PastedTooMuch                 // more than [MaxPaste] bytes, of which nothing is kept
	Edited                        // Edit, for a text field
	Clicked                       // At, with the left button
	Interrupt                     // Ctrl-C
	Suspend                       // Ctrl-Z
	Redraw                        // Ctrl-L
	FocusLost
)

// Event is one thing that the player did.
type Event struct {
	Kind Kind
	Key  engine.Key
	Rune rune
	Edit view.Edit
	Text string
	At   image.Point // a column and a row, from 0
}

func press(key engine.Key) Event { return Event{Kind: Pressed, Key: key} }

func typed(r rune) Event { return Event{Kind: Typed, Rune: r} }

func edited(edit view.Edit) Event { return Event{Kind: Edited, Edit: edit} }
