//go:build !windows

package tty

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/nsf/termbox-go"
)

const (
	device       = "/dev/tty"
	fallbackTerm = "xterm-256color"
)

func start() error {
	if tty, err := os.OpenFile(device, os.O_WRONLY, 0); err == nil {
		tty.Close()
	} else {
		return errors.New("there is no terminal to play in: run this in one, or try the window version")
	}
	if name := os.Getenv("TERM"); name == "" || name == "dumb" {
		return fmt.Errorf("TERM is %q, a terminal that cannot move its cursor: try TERM=%s", name, fallbackTerm)
	}
	defer signal.Ignore(syscall.SIGIO) // on which termbox would read the keys before we can
	if termbox.Init() == nil {
		return nil
	}
	// termbox knows few terminals, and nearly all others follow xterm.
	os.Setenv("TERM", fallbackTerm)
	if err := termbox.Init(); err != nil {
		return fmt.Errorf("cannot use this terminal: %w", err)
	}
	return nil
}

// reportFocus asks the terminal to tell when it loses the keyboard, or to stop. One that
// cannot ignores the request.
func reportFocus(on bool) {
	request := "\x1b[?1004l"
	if on {
		request = "\x1b[?1004h"
	}
	if tty, err := os.OpenFile(device, os.O_WRONLY, 0); err == nil {
		_, _ = tty.WriteString(request)
		tty.Close()
	}
}
