package loop

import (
	"image"

	"puyo64/engine"
	"puyo64/frontends/term/internal/input"
)

func (l *loop) handle(in Input) error {
	switch {
	case in.Ended || in.Err != nil:
		l.app.Close() // at once, for termbox may not outlive a terminal that has gone
		l.quit = true
		return in.Err
	case in.Resumed:
		l.app.Pause()
		l.takingClicks = false
		l.reset()
	case in.Resized:
		l.reset()
	}
	events := l.decode(in.Bytes)
	l.answering = len(events) > 0
	l.app.Advance(l.now())
	for _, event := range events {
		switch event.Kind {
		case input.Interrupt:
			l.quit = true
			return nil
		case input.Suspend:
			return l.suspend()
		case input.Redraw:
			l.reset()
		case input.FocusLost:
			l.app.Pause()
		default:
			l.deliver(event)
		}
	}
	return nil
}

// decode returns the events that new bytes complete, or else those that a silence does.
func (l *loop) decode(data []byte) []input.Event {
	if len(data) == 0 && l.now() < l.expireAt {
		return nil
	}
	l.expireAt = Forever
	if len(data) == 0 {
		return l.decoder.Expire()
	}
	events := l.decoder.Feed(data)
	timeout := l.decoder.Timeout()
	if timeout > 0 {
		l.expireAt = l.now() + timeout
	}
	return events
}

// suspend finishes all writing first: a process that stops while it holds the lock on the player's
// files would keep other copies of the game from theirs.
func (l *loop) suspend() error {
	l.app.Pause()
	l.app.Flush()
	return l.handle(l.terminal.Suspend())
}

// deliver passes the player's input to the app. Nobody should play blind, so only Esc gets
// through while the terminal is too small.
func (l *loop) deliver(event input.Event) {
	if l.tooSmall && event.Key != engine.KeyEsc {
		return
	}
	switch event.Kind {
	case input.Pressed:
		l.app.Press(event.Key)
	case input.Typed:
		l.typeRune(event.Rune)
	case input.Pasted:
		l.app.Paste(event.Text)
	case input.PastedTooMuch:
		l.app.Notify(l.app.Screen().Language.Say("A paste may hold %d MiB. Open a file instead.", input.MaxPaste>>20))
	case input.Edited:
		l.app.Edit(event.Edit)
	case input.Clicked:
		l.click(event.At)
	}
}

func (l *loop) typeRune(r rune) {
	if l.app.Screen().Field != nil {
		l.app.Type(string(r))
		return
	}
	for _, key := range input.KeysOf(r) {
		l.app.Press(key)
	}
}

// click acts on what was drawn at a cell, unless the screen has changed since.
func (l *loop) click(at image.Point) {
	target, found := l.painter.TargetAt(l.app.Screen(), at)
	switch {
	case !found:
	case target.Key != "":
		l.app.Press(target.Key)
	default:
		l.app.Point(target.Board, target.At, true)
	}
}
