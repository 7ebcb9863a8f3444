package keys

import (
	"bytes"
	"unicode/utf8"

	"puyo64/engine"
)

// sequences are all the escape sequences that mean something. Any other is dropped.
var sequences = map[string]engine.Key{
	"\x1b[A": engine.KeyUp, "\x1b[B": engine.KeyDown, "\x1b[C": engine.KeyRight, "\x1b[D": engine.KeyLeft,
	"\x1bOA": engine.KeyUp, "\x1bOB": engine.KeyDown, "\x1bOC": engine.KeyRight, "\x1bOD": engine.KeyLeft,
	"\x1b[O": FocusLost,

	// The keypad, in the application mode that termbox turns on.
	"\x1bOM": engine.KeyEnter,
	"\x1bOp": "0", "\x1bOq": "1", "\x1bOr": "2", "\x1bOs": "3", "\x1bOt": "4",
	"\x1bOu": "5", "\x1bOv": "6", "\x1bOw": "7", "\x1bOx": "8", "\x1bOy": "9",
}

// finished reports whether s, which begins with Esc and has grown a byte at a time, is whole.
func finished(s []byte) bool {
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
		// A string. Its other ending, Esc \, breaks it off and is then dropped as Alt+\.
		return last == bel
	}
	return utf8.FullRune(s) // Alt and a character
}
