package input

import (
	"bytes"
	"time"
	"unicode/utf8"

	"puyo64/engine"
)

const (
	escapeTimeout   = 50 * time.Millisecond  // Esc is a key if nothing follows it so soon
	sequenceTimeout = 500 * time.Millisecond // no key is delayed by this, so it can allow for a slow line
	pasteTimeout    = 5 * time.Second        // the rest of a paste that is given up would be read as keys

	maxSequence = 4096
)

// MaxPaste is the most bytes in one paste. A server holds that much for each player who is pasting.
const MaxPaste = 2 << 20

// Decoder reads a stream of bytes, however it is cut up. The zero value is ready for use.
type Decoder struct {
	pending []byte // the start of a sequence, a character or a paste
	pasting bool
	events  []Event
}

// Feed returns the events that data completes. They are good until the next call.
func (d *Decoder) Feed(data []byte) []Event {
	d.events = d.events[:0]
	for _, b := range data {
		if d.pasting {
			d.takePasted(b)
		} else {
			d.take(b)
		}
	}
	return d.events
}

// Timeout returns how long to wait for more bytes before calling [Decoder.Expire], or 0 if
// nothing is unfinished.
func (d *Decoder) Timeout() time.Duration {
	switch {
	case d.pasting:
		return pasteTimeout
	case len(d.pending) == 0:
		return 0
	case d.onlyEscapes():
		return escapeTimeout
	}
	return sequenceTimeout
}

// Expire gives up on what is unfinished, and returns an Esc for each that stood alone.
func (d *Decoder) Expire() []Event {
	d.events = d.events[:0]
	d.abandon()
	return d.events
}

func (d *Decoder) abandon() {
	if !d.pasting && d.onlyEscapes() {
		for range d.pending {
			d.events = append(d.events, press(engine.KeyEsc))
		}
	}
	d.pending = d.pending[:0]
	d.pasting = false
}

func (d *Decoder) onlyEscapes() bool {
	return string(d.pending) == "\x1b" || string(d.pending) == "\x1b\x1b"
}

func (d *Decoder) take(b byte) {
	if d.isBrokenBy(b) {
		d.abandon()
	}
	d.pending = append(d.pending, b)
	if !isComplete(d.pending) && len(d.pending) < maxSequence {
		return
	}
	d.pasting = bytes.HasSuffix(d.pending, []byte(pasteStart))
	event, ok := parse(d.pending)
	if ok {
		d.events = append(d.events, event)
	}
	d.pending = d.pending[:0]
}

// isBrokenBy reports whether b cannot continue what is pending, and so starts afresh.
func (d *Decoder) isBrokenBy(b byte) bool {
	switch {
	case len(d.pending) == 0:
		return false
	case b == ctrlC:
		return true
	case d.pending[0] != esc:
		return utf8.RuneStart(b)
	case len(d.pending) == 1:
		return false
	case d.onlyEscapes(): // some terminals send Alt+Left as Esc and then Left
		return b != '[' && b != 'O'
	}
	return b == esc
}

// takePasted collects text up to the end of a paste. Past the limit it keeps only enough to see that end.
func (d *Decoder) takePasted(b byte) {
	const tooMuch = MaxPaste + 1
	if len(d.pending) == tooMuch+len(pasteEnd) {
		d.pending = append(d.pending[:tooMuch], d.pending[tooMuch+1:]...)
	}
	d.pending = append(d.pending, b)
	text, ended := bytes.CutSuffix(d.pending, []byte(pasteEnd))
	if !ended {
		return
	}
	event := Event{Kind: PastedTooMuch}
	if len(text) < tooMuch {
		event = Event{Kind: Pasted, Text: string(text)}
	}
	d.events = append(d.events, event)
	d.pending = nil
	d.pasting = false
}
