//go:build !windows

package tty

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"puyo64/frontends/term/internal/loop"
)

// Wait implements loop.Terminal.
func (t *Terminal) Wait(timeout time.Duration) loop.Input {
	ready, err := firstReadable(timeout, t.signals.readEnd, t.in, t.wakeUps.readEnd)
	switch ready {
	case t.signals.readEnd:
		in := t.readSignal()
		if in.Resumed {
			return t.resume()
		}
		return in
	case t.in:
		return t.readKeys()
	case t.wakeUps.readEnd:
		_, err = unix.Read(ready, t.buffer[:])
	}
	return loop.Input{Err: err}
}

func (t *Terminal) readKeys() loop.Input {
	n, err := unix.Read(t.in, t.buffer[:])
	if n <= 0 {
		return loop.Input{Ended: !errors.Is(err, unix.EINTR)}
	}
	return loop.Input{Bytes: t.buffer[:n]}
}

// Wake implements loop.Terminal.
func (t *Terminal) Wake() { t.wakeUps.send(0) }

// pipe carries bytes from other goroutines. It stays open for the life of the process.
type pipe struct{ readEnd, writeEnd int }

func (p *pipe) open() error {
	var ends [2]int
	err := unix.Pipe(ends[:])
	if err != nil {
		return err
	}
	*p = pipe{readEnd: ends[0], writeEnd: ends[1]}
	return unix.SetNonblock(p.writeEnd, true)
}

// send drops the byte if the pipe is full, when its reader is sure to wake anyway.
func (p *pipe) send(b byte) { _, _ = unix.Write(p.writeEnd, []byte{b}) }

// firstReadable waits for any of the descriptors, and returns the first that can be read, or -1.
func firstReadable(timeout time.Duration, descriptors ...int) (int, error) {
	var limit *unix.Timeval
	if timeout != loop.Forever {
		limit = new(unix.NsecToTimeval(int64(max(timeout, 0))))
	}
	var ready unix.FdSet // macOS cannot poll a terminal, but it can select
	for _, descriptor := range descriptors {
		ready.Set(descriptor)
	}
	_, err := unix.Select(slices.Max(descriptors)+1, &ready, nil, nil, limit)
	if errors.Is(err, unix.EINTR) {
		return -1, nil
	}
	i := slices.IndexFunc(descriptors, ready.IsSet)
	if err != nil || i < 0 {
		return -1, err
	}
	return descriptors[i], nil
}
