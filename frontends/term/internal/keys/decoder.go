// Package keys turns the bytes that a terminal sends into keys.
//
// termbox's own parser reads an unknown or split escape sequence as Esc and some letters,
// and stops for good at an invalid byte. Here a sequence is always taken whole.
package keys

import (
	"time"
	"unicode/utf8"

	"puyo64/engine"
)

// What a terminal reports besides the keys of a game. None of them can be bound.
const (
	Interrupt engine.Key = "ctrl+c"
	Suspend   engine.Key = "ctrl+z"
	Redraw    engine.Key = "ctrl+l"
	FocusLost engine.Key = "focus lost"
)

const (
	esc = 0x1b
	bel = 0x07

	escapePatience   = 50 * time.Millisecond  // Esc is a key if nothing follows it so soon
	sequencePatience = 500 * time.Millisecond // no key is delayed by this, so it can allow for a slow line
	longestSequence  = 4096
)

// Decoder reads a stream of bytes, however it is cut up. The zero value is ready for use.
type Decoder struct {
	held []byte // the start of a sequence or character
}

// Feed appends the keys that data completes.
func (d *Decoder) Feed(keys []engine.Key, data []byte) []engine.Key {
	for _, b := range data {
		keys = d.take(keys, b)
	}
	return keys
}

// Patience returns how long to wait for more bytes before calling [Decoder.Expire], or 0 if
// nothing is unfinished.
func (d *Decoder) Patience() time.Duration {
	switch {
	case len(d.held) == 0:
		return 0
	case d.onlyEscapes():
		return escapePatience
	}
	return sequencePatience
}

// Expire gives up on what is unfinished, and appends an Esc for each that stood alone.
func (d *Decoder) Expire(keys []engine.Key) []engine.Key {
	if d.onlyEscapes() {
		for range d.held {
			keys = append(keys, engine.KeyEsc)
		}
	}
	d.held = d.held[:0]
	return keys
}

func (d *Decoder) onlyEscapes() bool {
	return string(d.held) == "\x1b" || string(d.held) == "\x1b\x1b"
}

func (d *Decoder) take(keys []engine.Key, b byte) []engine.Key {
	if d.brokenBy(b) {
		keys = d.Expire(keys)
	}
	d.held = append(d.held, b)
	if d.held[0] == esc {
		if !finished(d.held) && len(d.held) < longestSequence {
			return keys
		}
		if key, ok := sequences[string(d.held)]; ok {
			keys = append(keys, key)
		}
	} else {
		if !utf8.FullRune(d.held) {
			return keys
		}
		r, _ := utf8.DecodeRune(d.held)
		keys = OfRune(keys, r)
	}
	d.held = d.held[:0]
	return keys
}

// brokenBy reports whether b cannot continue what is held, and so starts afresh.
func (d *Decoder) brokenBy(b byte) bool {
	switch {
	case len(d.held) == 0:
		return false
	case controls[rune(b)] == Interrupt:
		return true
	case d.held[0] != esc:
		return utf8.RuneStart(b)
	case len(d.held) == 1:
		return false
	case d.onlyEscapes(): // some terminals send Alt+Left as Esc and then Left
		return b != '[' && b != 'O'
	}
	return b == esc
}
