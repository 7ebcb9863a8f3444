//go:build !windows

package tty

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

var watched = []os.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGWINCH, syscall.SIGCONT}

// source reads the terminal in the goroutine that draws. termbox's way, through a signal and
// two more goroutines, is measurably slower from key to screen.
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
func (t *Terminal) Wait(patience time.Duration) Input {
	switch ready, err := await(patience, t.signals[0], t.keys); ready {
	case t.signals[0]:
		if input := t.readSignal(); !input.Resumed {
			return input
		}
		return t.resume()
	case t.keys:
		n, err := unix.Read(t.keys, t.buffer[:])
		return Input{Bytes: t.buffer[:max(n, 0)], Ended: n <= 0 && !errors.Is(err, unix.EINTR)}
	default:
		return Input{Err: err}
	}
}

func (s *source) readSignal() Input {
	_, err := unix.Read(s.signals[0], s.buffer[:1])
	switch syscall.Signal(s.buffer[0]) {
	case syscall.SIGWINCH:
		return Input{Resized: true, Err: err}
	case syscall.SIGCONT:
		return Input{Resumed: true, Err: err}
	}
	return Input{Ended: true, Err: err}
}

// await returns the first of the descriptors that can be read, or -1.
func await(patience time.Duration, descriptors ...int) (int, error) {
	var timeout *unix.Timeval
	if patience != Forever {
		timeout = new(unix.NsecToTimeval(int64(max(patience, 0))))
	}
	var ready unix.FdSet // macOS cannot poll a terminal, but it can select
	for _, descriptor := range descriptors {
		ready.Set(descriptor)
	}
	if _, err := unix.Select(slices.Max(descriptors)+1, &ready, nil, nil, timeout); errors.Is(err, unix.EINTR) {
		return -1, nil
	} else if err != nil {
		return -1, err
	}
	if i := slices.IndexFunc(descriptors, ready.IsSet); i >= 0 {
		return descriptors[i], nil
	}
	return -1, nil
}
