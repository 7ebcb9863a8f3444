//go:build !windows

package tty

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"puyo64/frontends/term/internal/ansi"
)

const (
	device = "/dev/tty"
	xterm  = "xterm-256color"
)

// console is read by the goroutine that draws. termbox's way, through a signal and two more
// goroutines, is measurably slower from key to screen.
type console struct {
	out        *os.File
	in         int
	shellModes *term.State

	// Signals and wake-ups come through pipes, so that one system call waits for everything.
	signals, wakeUps pipe
	buffer           [1024]byte

	glyphs []ansi.Glyph // of the last picture, kept for their memory
}

// Profile returns what the process's terminal can show.
func Profile() ansi.Profile { return ansi.Detect(os.Getenv) }

func (t *Terminal) open(signals <-chan os.Signal, save func()) error {
	var err error
	t.out, err = os.OpenFile(device, os.O_WRONLY, 0)
	if err != nil {
		return errors.New("there is no terminal to play in: run this in one, or try the window version")
	}
	name := os.Getenv("TERM")
	if name == "" || name == "dumb" {
		return fmt.Errorf("TERM is %q, a terminal that cannot move its cursor: try TERM=%s", name, xterm)
	}
	var inErr, modesErr error
	t.in, inErr = unix.Open(device, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	t.shellModes, modesErr = term.GetState(t.in)
	err = errors.Join(inErr, modesErr, t.signals.open(), t.wakeUps.open())
	if err != nil {
		return fmt.Errorf("cannot read this terminal: %w", err)
	}
	go t.forward(signals, save)
	return nil
}

// startTermbox tells termbox that every terminal is an xterm, which nearly all follow. It knows few
// others, and rings the bell for each capability that a known one lacks, as the Linux console does.
func (t *Terminal) startTermbox() error {
	defer os.Setenv("TERM", os.Getenv("TERM"))
	os.Setenv("TERM", xterm)
	err := termbox.Init()
	signal.Ignore(syscall.SIGIO) // on which termbox would read the keys before we can
	if err != nil {
		return fmt.Errorf("cannot use this terminal: %w", err)
	}
	return nil
}

func (t *Terminal) stopTermbox() error {
	termbox.Close()
	return nil
}

func blankScreen() error {
	return errors.Join(termbox.Clear(termbox.ColorDefault, termbox.ColorDefault), termbox.Sync())
}
