// Package loop is the window without Ebitengine: a tick takes the state of the devices, and a
// frame gives quads to draw. All of the window's behaviour can therefore be tested with no display.
package loop

import (
	"image"
	"time"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/view"
)

// drowsyTicks is how long a window that has lost the focus goes on moving after it was last used.
const drowsyTicks = 45

var themes = map[app.Theme]*art.Theme{app.Dark: art.Dark, app.Light: art.Light, app.HighContrast: art.HighContrast}

// Loop runs an app in a window.
type Loop struct {
	Scene scene.Scene
	Input input.Reader

	app     *app.App
	play    func(cue sound.Cue, volume int)
	ticks   int
	framed  int // ticks at the last frame
	focused bool
	unused  int // ticks without the focus or any input
	options scene.Options
	shown   []canvas.Quad
	heard   heard
}

// New returns a loop that makes its sounds with play.
func New(a *app.App, play func(cue sound.Cue, volume int)) *Loop {
	l := &Loop{app: a, play: play}
	l.Input = input.Reader{App: a, Scene: &l.Scene}
	return l
}

// Tick lets one tick pass. Time is counted in ticks, so a slow machine plays slowly but fairly.
func (l *Loop) Tick(devices *input.State, focused bool) {
	if l.focused && !focused {
		l.app.Pause()
	}
	if l.focused = focused; l.unused < drowsyTicks {
		l.ticks++
		l.app.Advance(time.Duration(l.ticks) * app.Tick)
	}
	if l.unused++; l.Input.Read(devices) || focused {
		l.unused = 0
	}
	for _, event := range l.app.Events() {
		l.Scene.Hear(event)
		if cue, ok := sound.OfEvent(event); ok && l.heard.layout == view.Play {
			l.sound(cue)
		}
	}
}

// Frame brings Scene.Quads up to date for a window of a size in device pixels, and returns
// the part of it that has to be drawn again, which is empty if nothing has changed.
func (l *Loop) Frame(size image.Point, density float64) image.Rectangle {
	settings := l.app.Settings()
	options := scene.Options{Size: size, Density: density, Theme: themes[settings.Theme], Still: settings.ReducedMotion, Touch: l.Input.Touch}
	if l.ticks == l.framed && options == l.options {
		return image.Rectangle{}
	}
	screen := l.app.Screen()
	l.shown = append(l.shown[:0], l.Scene.Quads...)
	l.Scene.Compose(screen, options, l.ticks-l.framed)
	l.framed, l.options = l.ticks, options
	l.announce(screen)
	return canvas.Changes(l.shown, l.Scene.Quads)
}

// heard is what the last frame showed, of the things whose change makes a sound.
type heard struct {
	layout              view.Layout
	page, value, dialog string
	selected            int
}

func (l *Loop) announce(screen *view.Screen) {
	last, now := l.heard, heard{layout: screen.Layout, page: screen.Title, value: screen.Card.Title, selected: screen.Menu.Selected}
	if now.selected < len(screen.Menu.Items) {
		now.value = screen.Menu.Items[now.selected].Value
	}
	if screen.Dialog != nil {
		now.dialog = screen.Dialog.Title
	}
	switch l.heard = now; {
	case last == now, last == heard{}:
	case now.dialog != "":
		l.sound(sound.OfMood(screen.Dialog.Mood))
	case now.layout != last.layout || now.page != last.page || last.dialog != "":
		l.sound(sound.Confirm)
	default:
		l.sound(sound.Browse)
	}
}

func (l *Loop) sound(cue sound.Cue) {
	if volume := l.app.Settings().Volume; volume > 0 {
		l.play(cue, volume)
	}
}
