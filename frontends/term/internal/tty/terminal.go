// Package tty is the process's own terminal. It is the one door to termbox, whose state is global,
// so a process has one [Terminal].
package tty

import (
	"image"
	"os"
	"os/signal"
	"sync"

	"github.com/nsf/termbox-go"

	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/canvas"
)

// Terminal is a loop.Terminal, in raw mode and on its alternate screen.
type Terminal struct {
	console // the part that differs between systems

	depth ansi.Depth
	diff  canvas.Diff
	// notWriting is held by the game's goroutine at all times but while it writes to the terminal.
	// Whoever else gets it knows that the game is waiting for a write, and keeps it waiting.
	notWriting sync.Mutex
}

// Open takes over the terminal, or says in one line why it cannot.
//
// If a signal ends the process while the terminal accepts no output, the game cannot go on to its
// own exit. Then save is called in its stead, with the game held still, and the process exits.
func Open(depth ansi.Depth, save func()) (*Terminal, error) {
	t := &Terminal{depth: depth}
	t.notWriting.Lock()
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, watchedSignals...)
	err := t.open(signals, save)
	if err != nil {
		return nil, err
	}
	err = t.enter()
	if err != nil {
		return nil, err
	}
	return t, nil
}

// write runs a function that may block for as long as the terminal's output is stopped.
func (t *Terminal) write(send func() error) error {
	t.notWriting.Unlock()
	defer t.notWriting.Lock()
	return send()
}

func (t *Terminal) enter() error {
	err := t.write(t.startTermbox)
	if err != nil {
		return err
	}
	termbox.SetOutputMode(outputModes[t.depth])
	_ = t.Request(ansi.StartReports) // a failed write is reported by Show
	return nil
}

// Close gives the terminal back as it was found. It may be called twice.
func (t *Terminal) Close() {
	if termbox.IsInit {
		_ = t.Request(ansi.StopReports) // the terminal may have gone
		_ = t.write(t.stopTermbox)
	}
}

// Request implements loop.Terminal.
func (t *Terminal) Request(sequence string) error {
	return t.write(func() error {
		_, err := t.out.WriteString(sequence)
		return err
	})
}

// Reset implements loop.Terminal.
func (t *Terminal) Reset() image.Point {
	t.diff = canvas.Diff{}
	_ = t.write(blankScreen) // a failed write is reported by Show
	return image.Pt(termbox.Size())
}
