package tty

import (
	"fmt"
	"os"
	"syscall"
	"time"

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

var watched = []os.Signal{os.Interrupt, syscall.SIGTERM}

type source struct {
	input   chan Input
	signals <-chan os.Signal
}

// listen starts one poller for the life of the process, as termbox cannot wake a blocked poll.
func (s *source) listen(signals <-chan os.Signal) error {
	s.input, s.signals = make(chan Input, 16), signals
	go func() {
		for {
			s.input <- poll()
		}
	}()
	return nil
}

// Wait returns the next input, unless patience runs out first. It may give up early.
func (s *source) Wait(patience time.Duration) Input {
	select {
	case input := <-s.input:
		return input
	case <-s.signals:
		return Input{Ended: true}
	case <-time.After(patience):
		return Input{}
	}
}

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
func (t *Terminal) Suspend() Input { return Input{} }
