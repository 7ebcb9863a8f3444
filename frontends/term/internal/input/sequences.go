package input

import (
	"bytes"
	"fmt"
	"image"
	"unicode"
	"unicode/utf8"

	"puyo64/engine"
	"puyo64/view"
)

const (
	ctrlC = 0x03
	bel   = 0x07
	esc   = 0x1b

	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// sequences are the control codes and escape sequences that mean something. Any other is dropped.
var sequences = map[string]Event{
	"\r": press(engine.KeyEnter), "\n": press(engine.KeyEnter), "\t": press(engine.KeyTab),
	"\b": press(engine.KeyBackspace), "\x7f": press(engine.KeyBackspace),
	"\x03": {Kind: Interrupt}, "\x1a": {Kind: Suspend}, "\x0c": {Kind: Redraw}, "\x1b[O": {Kind: FocusLost},

	"\x1b[A": press(engine.KeyUp), "\x1bOA": press(engine.KeyUp),
	"\x1b[B": press(engine.KeyDown), "\x1bOB": press(engine.KeyDown),
	"\x1b[C": press(engine.KeyRight), "\x1bOC": press(engine.KeyRight),
	"\x1b[D": press(engine.KeyLeft), "\x1bOD": press(engine.KeyLeft),

	// Home, End and Delete, as xterm, the Linux console and rxvt send them, and the control keys of a shell.
	"\x1b[H": edited(view.GoToStart), "\x1bOH": edited(view.GoToStart), "\x1b[1~": edited(view.GoToStart),
	"\x1b[F": edited(view.GoToEnd), "\x1bOF": edited(view.GoToEnd), "\x1b[4~": edited(view.GoToEnd),
	"\x1b[7~": edited(view.GoToStart), "\x1b[8~": edited(view.GoToEnd), "\x1b[3~": edited(view.EraseNext),
	"\x01": edited(view.GoToStart), "\x05": edited(view.GoToEnd), "\x04": edited(view.EraseNext),
	"\x15": edited(view.EraseToStart), "\x0b": edited(view.EraseToEnd), "\x17": edited(view.EraseWord),

	// The number pad, as some terminals send it with NumLock off. With it on they send digits.
	"\x1bOx": press(engine.KeyUp), "\x1bOr": press(engine.KeyDown),
	"\x1bOv": press(engine.KeyRight), "\x1bOt": press(engine.KeyLeft),
	"\x1bOM": press(engine.KeyEnter),
	"\x1bOj": typed('*'), "\x1bOk": typed('+'), "\x1bOm": typed('-'), "\x1bOo": typed('/'),
}

// isComplete reports whether s, which has grown a byte at a time, is a whole character or sequence.
func isComplete(s []byte) bool {
	if s[0] != esc {
		return utf8.FullRune(s)
	}
	s = bytes.TrimLeft(s, "\x1b")
	if len(s) == 0 {
		return false
	}
	last := s[len(s)-1]
	switch {
	case bytes.HasPrefix(s, []byte("[[")): // a function key of the Linux console
		return len(s) == 3
	case bytes.HasPrefix(s, []byte("[M")): // a mouse report with three raw bytes
		return len(s) == 5
	case s[0] == '[' || s[0] == 'O':
		return len(s) > 1 && (last >= '@' || last < ' ' || last == '$') // rxvt ends some keys with $
	case s[0] == ']' || s[0] == 'P' || s[0] == '_':
		// This is a control string. If it ends with Esc \ instead, the Esc breaks it off and the rest is dropped as
		// Alt+\.
		return last == bel
	}
	return utf8.FullRune(s) // Alt and a character
}

// parse returns the meaning of a whole character or sequence, if it has one.
func parse(s []byte) (Event, bool) {
	event, known := sequences[string(s)]
	if known {
		return event, true
	}
	if bytes.HasPrefix(s, []byte("\x1b[<")) {
		return parseClick(string(s))
	}
	r, _ := utf8.DecodeRune(s)
	return typed(r), r != utf8.RuneError && !unicode.IsControl(r)
}

// parseClick reads xterm's report that the left button went down.
func parseClick(report string) (Event, bool) {
	var column, row int
	_, err := fmt.Sscanf(report, "\x1b[<0;%d;%dM", &column, &row)
	return Event{Kind: Clicked, At: image.Pt(column-1, row-1)}, err == nil
}
