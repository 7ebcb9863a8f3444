package term

import (
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/keys"
	"puyo64/frontends/term/internal/paint"
	"puyo64/frontends/term/internal/theme"
	"puyo64/frontends/term/internal/tty"
)

var themes = map[app.Theme]*theme.Theme{app.Dark: &theme.Dark, app.Light: &theme.Light, app.HighContrast: &theme.HighContrast}

// restDelay is how long after a key's move the rest of the picture follows. The terminal can
// have the processor meanwhile.
const restDelay = time.Millisecond

// loop draws, and then sleeps until a key, a signal or the next change to the picture.
type loop struct {
	app      *app.App
	terminal *tty.Terminal
	painter  paint.Painter
	decoder  keys.Decoder
	began    time.Time
	frameAt  time.Duration // when the picture next changes by itself
	expireAt time.Duration // when the decoder gives up on the part of a key that it holds
	pressed  bool          // a key, since the last picture
	tooSmall bool
	quit     bool
}

func newLoop(a *app.App, terminal *tty.Terminal, ascii bool) *loop {
	l := &loop{app: a, terminal: terminal, began: time.Now(), expireAt: tty.Forever}
	l.painter.Canvas = &canvas.Canvas{ASCII: ascii}
	return l
}

func (l *loop) now() time.Duration { return time.Since(l.began) }

func (l *loop) run() error {
	for !l.quit && !l.app.Done() {
		if err := l.draw(); err != nil {
			return err
		}
		patience := min(l.frameAt, l.expireAt)
		if patience != tty.Forever {
			patience -= l.now()
		}
		if err := l.take(l.terminal.Wait(patience)); err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) take(input tty.Input) error {
	switch {
	case input.Ended || input.Err != nil:
		l.app.Close() // at once, for termbox may not outlive a terminal that has gone
		l.quit = true
		return input.Err
	case input.Resumed:
		l.app.Pause()
	case input.Resized:
		l.terminal.Reset()
	case len(input.Bytes) > 0:
		input.Keys, l.expireAt = l.decoder.Feed(nil, input.Bytes), tty.Forever
		if patience := l.decoder.Patience(); patience > 0 {
			l.expireAt = l.now() + patience
		}
	case l.now() >= l.expireAt:
		input.Keys, l.expireAt = l.decoder.Expire(nil), tty.Forever
	}
	return l.press(input.Keys)
}

func (l *loop) press(pressed []engine.Key) error {
	l.pressed = len(pressed) > 0
	l.app.Advance(l.now())
	for _, key := range pressed {
		switch {
		case key == keys.Interrupt:
			l.quit = true
			return nil
		case key == keys.Suspend:
			l.app.Pause()
			return l.take(l.terminal.Suspend())
		case key == keys.Redraw:
			l.terminal.Reset()
		case key == keys.FocusLost:
			l.app.Pause()
		case !l.tooSmall || key == engine.KeyEsc: // nobody should play blind
			l.app.Press(key)
		}
	}
	return nil
}

func (l *loop) draw() error {
	settings, screen, now := l.app.Settings(), l.app.Screen(), l.now()
	l.painter.Theme, l.painter.Still = themes[settings.Theme], settings.ReducedMotion
	l.painter.Resize(l.terminal.Size())
	l.painter.Observe(screen, l.app.Events(), now)
	if l.pressed && l.painter.DrawBoards(screen, now) {
		l.frameAt = now + restDelay
		return l.terminal.Show(l.painter.Canvas)
	}
	outcome := l.painter.Draw(screen, now)
	err := l.terminal.Show(l.painter.Canvas)
	l.frameAt = tty.Forever
	if l.tooSmall = outcome.TooSmall; l.tooSmall {
		l.app.Pause()
		return err
	}
	if wake, needed := l.app.Wake(); needed {
		l.frameAt = wake
	}
	if outcome.Wake > 0 {
		l.frameAt = min(l.frameAt, outcome.Wake)
	}
	return err
}
