//go:build !windows

package tty

import (
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Suspend does what Ctrl-Z does outside raw mode, and returns when the shell brings the game
// back or ends it.
func (t *Terminal) Suspend() Input {
	t.Close()
	stop()
	return t.resume()
}

// stop may take effect a moment after it returns or, with no shell to resume us, never.
func stop() { _ = syscall.Kill(0, syscall.SIGTSTP) }

// resume takes the terminal again once the process is in the foreground. To touch it sooner
// would stop the process in the middle, where a kill could not end it.
func (t *Terminal) resume() Input {
	for !t.signalledToEnd() {
		if group, err := unix.IoctlGetInt(t.keys, unix.TIOCGPGRP); err != nil || group == syscall.Getpgrp() {
			t.Close() // after a stop from outside it is open, but the shell has changed its modes
			return Input{Resumed: true, Err: t.enter()}
		}
		stop()
	}
	return Input{Ended: true}
}

// signalledToEnd waits until no more signals come. It counts short waits, as a stop may fall
// within one, and its time then passes with nothing heard.
func (t *Terminal) signalledToEnd() bool {
	for quiet := 0; quiet < 3; quiet++ {
		if ready, _ := await(30*time.Millisecond, t.signals[0]); ready == t.signals[0] {
			if input := t.readSignal(); input.Ended {
				return true
			}
			quiet = 0
		}
	}
	return false
}
