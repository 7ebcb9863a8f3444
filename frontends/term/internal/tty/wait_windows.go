package tty

import (
	"time"
	"unicode/utf16"

	"github.com/nsf/termbox-go"

	"puyo64/frontends/term/internal/loop"
)

// namedKeys are what a terminal sends for the keys that a console reports by name.
var namedKeys = map[termbox.Key]string{
	termbox.KeyHome:       "\x1b[H",
	termbox.KeyEnd:        "\x1b[F",
	termbox.KeyDelete:     "\x1b[3~",
	termbox.KeyArrowUp:    "\x1b[A",
	termbox.KeyArrowDown:  "\x1b[B",
	termbox.KeyArrowRight: "\x1b[C",
	termbox.KeyArrowLeft:  "\x1b[D",
}

// poll runs for the life of the process, as termbox cannot wake a blocked poll.
func (t *Terminal) poll() {
	for {
		event := termbox.PollEvent()
		if utf16.IsSurrogate(event.Ch) {
			event.Ch = utf16.DecodeRune(event.Ch, termbox.PollEvent().Ch)
		}
		t.input <- loop.Input{Bytes: []byte(textOf(event)), Resized: event.Type == termbox.EventResize, Err: event.Err}
	}
}

// textOf returns what a terminal would have sent for a key, so that one decoder serves every system.
func textOf(event termbox.Event) string {
	switch {
	case event.Type != termbox.EventKey:
		return ""
	case event.Ch != 0:
		return string(event.Ch)
	case event.Key <= termbox.KeyBackspace2:
		return string(rune(event.Key))
	}
	return namedKeys[event.Key]
}

// Wait implements loop.Terminal.
func (t *Terminal) Wait(timeout time.Duration) loop.Input {
	select {
	case in := <-t.input:
		return in
	case <-t.signals:
		return loop.Input{Ended: true}
	case <-t.woken:
	case <-time.After(timeout):
	}
	return loop.Input{}
}

// Wake implements loop.Terminal.
func (t *Terminal) Wake() {
	select {
	case t.woken <- struct{}{}:
	default: // it is to wake already
	}
}
