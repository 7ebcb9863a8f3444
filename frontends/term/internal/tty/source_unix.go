//go:build !windows

package tty

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

var watched = []os.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGWINCH}

// source reads the terminal in the goroutine that draws. termbox's way, through a signal and
// two more goroutines, takes as long as all the rest of the answer to a key.
type source struct {
	keys    int    // a descriptor of the terminal
	signals [2]int // a pipe that carries the number of each
	buffer  [1024]byte
}

func (s *source) listen(signals <-chan os.Signal) (err error) {
	if s.keys, err = unix.Open(device, unix.O_RDONLY, 0); err == nil {
		err = unix.Pipe(s.signals[:])
	}
	if err != nil {
		return fmt.Errorf("cannot read this terminal: %w", err)
	}
	go func() {
		for signal := range signals {
			_, _ = unix.Write(s.signals[1], []byte{byte(signal.(syscall.Signal))}) // the pipe is never closed
		}
	}()
	return nil
}

// Wait returns the next input, unless patience runs out first. It may give up early.
func (s *source) Wait(patience time.Duration) Input {
	var timeout *unix.Timeval
	if patience != Forever {
		timeout = new(unix.NsecToTimeval(int64(max(patience, 0))))
	}
	var ready unix.FdSet // macOS cannot poll a terminal, but it can select
	ready.Set(s.keys)
	ready.Set(s.signals[0])
	switch _, err := unix.Select(max(s.keys, s.signals[0])+1, &ready, nil, nil, timeout); {
	case errors.Is(err, unix.EINTR):
	case err != nil:
		return Input{Err: err}
	case ready.IsSet(s.signals[0]):
		_, err := unix.Read(s.signals[0], s.buffer[:1])
		resized := syscall.Signal(s.buffer[0]) == syscall.SIGWINCH
		return Input{Resized: resized, Ended: !resized, Err: err}
	case ready.IsSet(s.keys):
		n, err := unix.Read(s.keys, s.buffer[:])
		return Input{Bytes: s.buffer[:max(n, 0)], Ended: n <= 0 && !errors.Is(err, unix.EINTR)}
	}
	return Input{}
}
