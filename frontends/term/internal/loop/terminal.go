package loop

import (
	"image"
	"math"
	"time"

	"puyo64/frontends/term/internal/canvas"
)

// Terminal is all that a game needs of the place where it is played: the process's own terminal,
// or a stream of bytes such as an SSH session. Only the loop's goroutine calls it, but for Wake.
type Terminal interface {
	// Wait returns the next input, or the zero Input when the timeout passes. It may give up early.
	Wait(timeout time.Duration) Input
	// Wake ends the present or the next Wait. Any goroutine may call it, and it never blocks.
	Wake()
	// Reset blanks the screen, and returns its columns and rows, which are 0 if they are not known.
	Reset() image.Point
	// Show sends whatever differs from the last canvas since Reset.
	Show(*canvas.Canvas) error
	// Request sends one of package ansi's requests.
	Request(sequence string) error
	// Suspend gives the terminal to the shell, if there is one, until the game is resumed or ended.
	Suspend() Input
}

// Forever is the timeout of a wait that only input can end.
const Forever time.Duration = math.MaxInt64

// Input is what a wait returns.
type Input struct {
	Bytes   []byte // good until the next wait
	Resized bool
	Resumed bool // the game was stopped, and has the terminal back
	Ended   bool // by a signal, or because the terminal has gone
	Err     error
}
