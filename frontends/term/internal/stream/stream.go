// Package stream is a terminal at the far end of a stream of bytes, such as an SSH session.
package stream

import (
	"context"
	"image"
	"io"
	"sync/atomic"
	"time"

	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/loop"
)

// maxSize caps the memory that a far terminal can ask for. A larger one is used in part.
var maxSize = image.Pt(400, 150)

// Terminal is a [loop.Terminal]. Whoever has the far end has put it in raw mode.
type Terminal struct {
	out   io.Writer
	depth ansi.Depth

	ended   <-chan struct{}
	end     context.CancelFunc
	typed   chan []byte
	resized chan struct{}
	woken   chan struct{}
	size    atomic.Pointer[image.Point]

	diff   canvas.Diff
	glyphs []ansi.Glyph
	buffer []byte
}

// Open takes over a terminal. It ends when ctx does, or when conn can no longer be read.
func Open(ctx context.Context, conn io.ReadWriter, size image.Point, depth ansi.Depth) (*Terminal, error) {
	ctx, cancel := context.WithCancel(ctx)
	t := &Terminal{
		out:     conn,
		depth:   depth,
		ended:   ctx.Done(),
		end:     cancel,
		typed:   make(chan []byte),
		resized: make(chan struct{}, 1),
		woken:   make(chan struct{}, 1),
	}
	t.size.Store(&size)
	err := t.Request(ansi.EnterScreen + ansi.StartReports)
	if err != nil {
		cancel()
		return nil, err
	}
	go t.read(conn)
	return t, nil
}

// Close gives the terminal back as it was found, if it is still there.
func (t *Terminal) Close() {
	t.end()
	_ = t.Request(ansi.StopReports + ansi.LeaveScreen)
}

func (t *Terminal) read(in io.Reader) {
	defer t.end()
	for {
		data := make([]byte, 256)
		n, err := in.Read(data)
		select {
		case t.typed <- data[:n]:
		case <-t.ended:
			return
		}
		if err != nil {
			return
		}
	}
}

// Resize tells the terminal's new size. Any goroutine may call it.
func (t *Terminal) Resize(size image.Point) {
	t.size.Store(&size)
	signal(t.resized)
}

// Wake implements [loop.Terminal].
func (t *Terminal) Wake() { signal(t.woken) }

// signal leaves a mark in a channel, unless one is waiting there already.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Wait implements [loop.Terminal].
func (t *Terminal) Wait(timeout time.Duration) loop.Input {
	select {
	case data := <-t.typed:
		return loop.Input{Bytes: data}
	case <-t.resized:
		return loop.Input{Resized: true}
	case <-t.ended:
		return loop.Input{Ended: true}
	case <-t.woken:
	case <-time.After(timeout):
	}
	return loop.Input{}
}

// Reset implements [loop.Terminal].
func (t *Terminal) Reset() image.Point {
	t.diff = canvas.Diff{}
	_ = t.Request(ansi.ClearScreen) // a failure is reported by the next Show
	size := t.size.Load()
	return image.Rectangle{Max: *size}.Intersect(image.Rectangle{Max: maxSize}).Max
}

// Show implements [loop.Terminal].
func (t *Terminal) Show(c *canvas.Canvas) error {
	t.diff.Update(c)
	if t.diff.IsEmpty() {
		return nil
	}
	t.glyphs = t.depth.Glyphs(t.glyphs, c, t.diff.Sure)
	out := t.depth.AppendRuns(t.buffer[:0], c, t.glyphs)
	out = t.depth.AppendEach(out, c, t.diff.Doubtful)
	if c.Cursor != nil {
		out = ansi.AppendMove(out, *c.Cursor)
		out = append(out, ansi.ShowCursor...)
	} else if t.diff.CursorMoved {
		out = append(out, ansi.HideCursor...)
	}
	t.buffer = out
	_, err := t.out.Write(out)
	return err
}

// Request implements [loop.Terminal].
func (t *Terminal) Request(sequence string) error {
	_, err := io.WriteString(t.out, sequence)
	return err
}

// Suspend does nothing, as there is no shell at this end.
func (t *Terminal) Suspend() loop.Input { return loop.Input{} }
