// Package tty is the one door to termbox, whose state is global: a process has one [Terminal].
package tty

import (
	"image"

	"github.com/nsf/termbox-go"

	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
)

// Input is what has come from the terminal: bytes to decode, keys that need no decoding, or
// word that its size has changed.
type Input struct {
	Bytes   []byte
	Keys    []engine.Key
	Resized bool
	Err     error
}

// Terminal is the process's terminal, in raw mode and on its alternate screen.
type Terminal struct {
	depth Depth
	input chan Input
	size  image.Point
	shown []canvas.Cell
	later []int // scratch for Show
}

// Open takes over the terminal, or says in one line why it cannot.
func Open(depth Depth) (*Terminal, error) {
	t := &Terminal{depth: depth, input: make(chan Input, 16)}
	if err := t.enter(); err != nil {
		return nil, err
	}
	// termbox cannot wake a blocked poll, so one poller serves for the life of the process.
	go func() {
		for {
			t.input <- poll()
		}
	}()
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

// Input returns what the terminal sends, in order.
func (t *Terminal) Input() <-chan Input { return t.input }

// Size returns the columns and rows as of the last [Terminal.Reset]. They may be 0.
func (t *Terminal) Size() image.Point { return t.size }

// Reset blanks the screen and measures it anew. The next [Terminal.Show] sends every cell.
func (t *Terminal) Reset() {
	// A failed write is reported by Show.
	_ = termbox.Clear(termbox.ColorDefault, termbox.ColorDefault)
	_ = termbox.Sync()
	t.size, t.shown = image.Pt(termbox.Size()), nil
}
