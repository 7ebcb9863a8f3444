package tty

import (
	"fmt"

	"github.com/nsf/termbox-go"

	"puyo64/engine"
	"puyo64/frontends/term/internal/keys"
)

var arrows = map[termbox.Key]engine.Key{
	termbox.KeyArrowUp: engine.KeyUp, termbox.KeyArrowDown: engine.KeyDown,
	termbox.KeyArrowLeft: engine.KeyLeft, termbox.KeyArrowRight: engine.KeyRight,
}

func start() error {
	if err := termbox.Init(); err != nil {
		return fmt.Errorf("there is no terminal to play in: %w", err)
	}
	return nil
}

func reportFocus(bool) {}

// poll reads the console's key records, which are never split or ambiguous.
func poll() Input {
	event := termbox.PollEvent()
	switch {
	case event.Type != termbox.EventKey:
		return Input{Resized: event.Type == termbox.EventResize, Err: event.Err}
	case event.Ch != 0:
		return Input{Keys: keys.OfRune(nil, event.Ch)}
	case arrows[event.Key] != "":
		return Input{Keys: []engine.Key{arrows[event.Key]}}
	case event.Key <= termbox.KeyBackspace2:
		return Input{Keys: keys.OfRune(nil, rune(event.Key))}
	}
	return Input{}
}

// Suspend does nothing: Windows has no job control.
func (t *Terminal) Suspend() error { return nil }
