package term

import (
	"os"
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

// loop draws, and then sleeps until a key, a signal or the next change to the picture.
type loop struct {
	app      *app.App
	terminal *tty.Terminal
	painter  paint.Painter
	decoder  keys.Decoder
	began    time.Time
	frame    *time.Timer // runs only while something is going to change
	patience *time.Timer // runs only while the decoder holds part of a key
	tooSmall bool
	quit     bool
}

func newLoop(a *app.App, terminal *tty.Terminal, ascii bool) *loop {
	l := &loop{app: a, terminal: terminal, began: time.Now(), frame: time.NewTimer(0), patience: time.NewTimer(0)}
	l.painter.Canvas = &canvas.Canvas{ASCII: ascii}
	return l
}

func (l *loop) now() time.Duration { return time.Since(l.began) }

func (l *loop) run(signals <-chan os.Signal) (err error) {
	for err == nil {
		select {
		case <-signals:
			l.app.Close() // at once, for termbox may not outlive a terminal that has gone
			return nil
		case <-l.frame.C:
			l.app.Advance(l.now())
		case <-l.patience.C:
			if len(l.terminal.Input()) == 0 { // else it is we who were slow
				err = l.press(l.decoder.Expire(nil))
			}
		case input := <-l.terminal.Input():
			err = l.take(input)
		}
		switch {
		case err != nil || l.quit || l.app.Done():
			return err
		case len(l.terminal.Input()) == 0:
			err = l.draw()
		}
	}
	return err
}

func (l *loop) take(input tty.Input) error {
	if input.Err != nil {
		return input.Err
	}
	if input.Resized {
		l.terminal.Reset()
	}
	pressed := l.decoder.Feed(input.Keys, input.Bytes)
	l.patience.Stop()
	if wait := l.decoder.Patience(); wait > 0 {
		l.patience.Reset(wait)
	}
	return l.press(pressed)
}

func (l *loop) press(pressed []engine.Key) error {
	l.app.Advance(l.now())
	for _, key := range pressed {
		switch {
		case key == keys.Interrupt:
			l.quit = true
			return nil
		case key == keys.Suspend:
			l.app.Pause()
			return l.terminal.Suspend()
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
	outcome := l.painter.Draw(screen, now)
	err := l.terminal.Show(l.painter.Canvas)
	l.frame.Stop()
	if l.tooSmall = outcome.TooSmall; l.tooSmall {
		l.app.Pause()
		return err
	}
	wake, needed := l.app.Wake()
	if outcome.Wake > 0 && (!needed || outcome.Wake < wake) {
		wake, needed = outcome.Wake, true
	}
	if needed {
		l.frame.Reset(wake - l.now())
	}
	return err
}
