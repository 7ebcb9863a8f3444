// Package loop plays an app on a terminal. It has no global state, so a process can run many.
package loop

import (
	"image"
	"time"

	"puyo64/app"
	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/input"
	"puyo64/frontends/term/internal/paint"
	"puyo64/frontends/term/internal/theme"
)

var themes = map[app.Theme]*theme.Theme{
	app.Dark:         &theme.Dark,
	app.Light:        &theme.Light,
	app.HighContrast: &theme.HighContrast,
}

// usualSize is assumed of a terminal that does not know its own, such as a serial line.
var usualSize = image.Pt(80, 24)

// restDelay is how long after the answer to a key the rest of the picture follows.
// The terminal can have the processor meanwhile.
const restDelay = time.Millisecond

// loop draws, and then sleeps until there is input or the picture is due to change.
type loop struct {
	app      *app.App
	terminal Terminal
	profile  ansi.Profile
	painter  paint.Painter
	decoder  input.Decoder

	began    time.Time
	frameAt  time.Duration // when the picture next changes by itself
	expireAt time.Duration // when the decoder gives up on an unfinished key

	answering    bool // the next picture is the answer to a key
	tooSmall     bool
	takingClicks bool
	quit         bool
}

// Run plays until the player exits or the terminal ends. The caller closes both afterwards.
func Run(a *app.App, terminal Terminal, profile ansi.Profile) error {
	l := &loop{app: a, terminal: terminal, profile: profile, began: time.Now(), expireAt: Forever}
	l.painter.Canvas = &canvas.Canvas{PlainBorders: profile.PlainBorders}
	a.OnWake(terminal.Wake)
	l.reset()
	for !l.quit && !a.Done() {
		err := l.draw()
		if err != nil {
			return err
		}
		err = l.handle(terminal.Wait(l.timeout()))
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) now() time.Duration { return time.Since(l.began) }

func (l *loop) timeout() time.Duration {
	due := min(l.frameAt, l.expireAt)
	if due == Forever {
		return Forever
	}
	return due - l.now()
}

// reset measures the terminal, and has the next picture sent whole.
func (l *loop) reset() {
	size := l.terminal.Reset()
	if size.X == 0 || size.Y == 0 {
		size = usualSize
		l.pauseIfShown()
	}
	l.painter.Resize(size)
}

// pauseIfShown pauses a game whose terminal has lost its size, but not one that begins without any.
func (l *loop) pauseIfShown() {
	if l.painter.Size != (image.Point{}) {
		l.app.Pause()
	}
}

func (l *loop) draw() error {
	now := l.now()
	events := l.app.Events()
	if l.answering && l.painter.DrawSlide(events) {
		return l.showAnswer(now)
	}
	screen := l.app.Screen()
	settings := l.app.Settings()
	l.painter.Theme = themes[settings.Theme].WithAccent(screen.Brand.Hue)
	l.painter.ReducedMotion = settings.ReducedMotion
	// The player asked for a language by name. In ASCII it would be nothing but question marks.
	l.painter.PlainText = l.profile.PlainText && screen.Language.Tag() == "en"
	l.painter.Observe(screen, events, now)
	if l.answering && l.painter.CanDrawBoardsAlone(screen) {
		l.painter.DrawBoards(screen, now)
		return l.showAnswer(now)
	}
	outcome := l.painter.Draw(screen, now)
	err := l.takeClicks(screen.Pointer)
	l.app.Arrange(outcome.Places)
	if err != nil {
		return err
	}
	l.tooSmall = outcome.TooSmall
	if l.tooSmall {
		l.app.Pause()
	}
	l.frameAt = l.nextFrame(outcome)
	return l.terminal.Show(l.painter.Canvas)
}

// showAnswer sends the part of the picture that a key has changed most, and has the rest follow.
func (l *loop) showAnswer(now time.Duration) error {
	l.frameAt = now + restDelay
	return l.terminal.Show(l.painter.Canvas)
}

func (l *loop) nextFrame(outcome paint.Outcome) time.Duration {
	at, needed := l.app.Wake()
	if !needed {
		at = Forever
	}
	if outcome.Wake > 0 {
		at = min(at, outcome.Wake)
	}
	return at
}

// takeClicks asks for mouse reports only while a screen uses them, so that text can be selected on all others.
func (l *loop) takeClicks(wanted bool) error {
	if wanted == l.takingClicks {
		return nil
	}
	l.takingClicks = wanted
	if wanted {
		return l.terminal.Request(ansi.StartClicks)
	}
	return l.terminal.Request(ansi.StopClicks)
}
