// Package tty is the one door to termbox, whose state is global: a process has one [Terminal].
package tty

import (
	"image"
	"math"
	"os"
	"os/signal"
	"time"

	"github.com/nsf/termbox-go"

	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
)

// Input is what a wait returns. The zero value says that nothing came.
type Input struct {
	Bytes   []byte       // to be decoded before the next wait
	Keys    []engine.Key // that need no decoding
	Resized bool
	Resumed bool // the process was stopped, and has the terminal back
	Ended   bool // by a signal, or because the terminal has gone
	Err     error
}

// Forever is the patience of a wait that only input can end.
const Forever time.Duration = math.MaxInt64

// Terminal is the process's terminal, in raw mode and on its alternate screen.
type Terminal struct {
	depth Depth
	source
	size  image.Point
	shown []canvas.Cell
	later []int // scratch for Show
}

// Open takes over the terminal, or says in one line why it cannot.
func Open(depth Depth) (*Terminal, error) {
	t := &Terminal{depth: depth}
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, watched...)
	if err := t.enter(); err != nil {
		return nil, err
	}
	if err := t.listen(signals); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

func (t *Terminal) enter() error {
	if err := start(); err != nil {
		return err
	}
	termbox.SetOutputMode(outputModes[t.depth])
	reportFocus(true)
	t.Reset()
	return nil
}

// Close gives the terminal back as it was found. It may be called twice.
func (t *Terminal) Close() {
	if termbox.IsInit {
		reportFocus(false)
		termbox.Close()
	}
}

// Size returns the columns and rows as of the last [Terminal.Reset]. They may be 0.
func (t *Terminal) Size() image.Point { return t.size }

// Reset blanks the screen and measures it anew. The next [Terminal.Show] sends every cell.
func (t *Terminal) Reset() {
	// A failed write is reported by Show.
	_ = termbox.Clear(termbox.ColorDefault, termbox.ColorDefault)
	_ = termbox.Sync()
	t.size, t.shown = image.Pt(termbox.Size()), nil
}
