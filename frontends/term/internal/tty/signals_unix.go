//go:build !windows

package tty

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"puyo64/frontends/term/internal/loop"
)

var watchedSignals = []os.Signal{
	syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGWINCH, syscall.SIGCONT,
}

// exitTimeout is how long after a signal to end the game may still wait for its terminal.
const exitTimeout = 2 * time.Second

func inputOf(signal syscall.Signal) loop.Input {
	switch signal {
	case syscall.SIGWINCH:
		return loop.Input{Resized: true}
	case syscall.SIGCONT:
		return loop.Input{Resumed: true}
	}
	return loop.Input{Ended: true}
}

// forward passes signals to the game's goroutine.
func (t *Terminal) forward(signals <-chan os.Signal, save func()) {
	for signal := range signals {
		number := signal.(syscall.Signal)
		t.signals.send(byte(number))
		if inputOf(number).Ended {
			time.AfterFunc(exitTimeout, func() { t.exitIfBlocked(save) })
		}
	}
}

// exitIfBlocked ends a process that is waiting for a write. For any other it waits for good.
func (t *Terminal) exitIfBlocked(save func()) {
	t.notWriting.Lock()
	save()
	_ = term.Restore(t.in, t.shellModes) // the terminal may have gone
	os.Exit(0)
}

func (t *Terminal) readSignal() loop.Input {
	_, err := unix.Read(t.signals.readEnd, t.buffer[:1])
	if err != nil {
		return loop.Input{Err: err}
	}
	return inputOf(syscall.Signal(t.buffer[0]))
}

// Suspend implements loop.Terminal. It does what Ctrl-Z does outside raw mode.
func (t *Terminal) Suspend() loop.Input {
	t.Close()
	stopProcess()
	return t.resume()
}

// stopProcess may take effect a moment after it returns or, with no shell to resume us, never.
func stopProcess() { _ = syscall.Kill(0, syscall.SIGTSTP) }

// resume takes the terminal again once the process is in the foreground. To touch it sooner
// would stop the process in the middle, where a kill could not end it.
func (t *Terminal) resume() loop.Input {
	for {
		ended := t.drainSignals()
		if ended {
			return loop.Input{Ended: true}
		}
		if !t.isInBackground() {
			break
		}
		stopProcess()
	}
	t.Close() // after a stop from outside it is open, but the shell has changed its modes
	err := t.enter()
	return loop.Input{Resumed: true, Err: err}
}

func (t *Terminal) isInBackground() bool {
	foreground, err := unix.IoctlGetInt(t.in, unix.TIOCGPGRP)
	return err == nil && foreground != syscall.Getpgrp()
}

// drainSignals reads signals until no more come, and reports whether one was to end. It counts
// several short waits, as the process may be stopped for the whole of any one of them.
func (t *Terminal) drainSignals() (ended bool) {
	const wait, quietWaits = 30 * time.Millisecond, 3
	for quiet := 0; quiet < quietWaits; quiet++ {
		ready, _ := firstReadable(wait, t.signals.readEnd)
		if ready < 0 {
			continue
		}
		in := t.readSignal()
		if in.Ended {
			return true
		}
		quiet = 0
	}
	return false
}
