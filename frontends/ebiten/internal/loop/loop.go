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

// drowsyTicks is how long an unfocused window keeps animating after its last input, before it stops to save
// power.
const drowsyTicks = 45

var themes = map[app.Theme]*art.Theme{app.Dark: art.Dark, app.Light: art.Light, app.HighContrast: art.HighContrast}

// Loop runs an app in a window.
type Loop struct {
	Scene scene.Scene
	Input input.Reader

	app         *app.App
	play        func(cue sound.Cue, volume int)
	ticks       int
	framed      int // ticks at the last frame
	focused     bool
	unused      int // ticks without the focus or any input
	options     scene.Options
	shown       []canvas.Quad
	heard       heard
	fontMissing bool // and the player has been told
}

// New returns a loop that makes its sounds with play.
func New(a *app.App, play func(cue sound.Cue, volume int)) *Loop {
	l := &Loop{app: a, play: play}
	l.Input = input.Reader{App: a, Scene: &l.Scene}
	return l
}

// Tick lets one tick pass. Time is counted in ticks, so a slow machine plays slowly but fairly.
func (l *Loop) Tick(devices *input.State, focused bool) {
	switch {
	case focused:
		l.Input.HaveFocus()
	case l.focused:
		l.Input.LoseFocus()
		l.app.Pause()
	}
	l.focused = focused
	if !l.isDrowsy() {
		l.ticks++
		l.app.Advance(time.Duration(l.ticks) * app.Tick)
	}
	l.app.UseTouch(l.Input.Touch) // a tap is known for a finger's before it lifts, and so before it chooses
	active := l.Input.Read(devices)
	l.unused++
	if active || focused {
		l.Rouse()
	}
	for _, event := range l.app.Events() {
		l.Scene.Hear(event)
		cue, audible := sound.OfEvent(event)
		if audible && l.heard.layout == view.Play {
			l.sound(cue)
		}
	}
}

// Rouse makes a window that has no focus move again for a while, because something has happened to the app.
func (l *Loop) Rouse() { l.unused = 0 }

// isDrowsy reports whether time can stand still. It cannot in a game that goes on, as a replay or a match does.
func (l *Loop) isDrowsy() bool {
	if l.unused < drowsyTicks {
		return false
	}
	_, moves := l.app.Wake()
	return !moves || l.heard.layout == view.Home
}

// Frame brings Scene.Quads up to date for a window of a size in device pixels, and returns
// the part of it that has to be drawn again, which is empty if nothing has changed.
func (l *Loop) Frame(size image.Point, density float64) image.Rectangle {
	if l.options.Size != (image.Point{}) && isTall(size) != isTall(l.options.Size) { // a phone has been turned
		l.Input.Cancel()
		l.app.Pause()
	}
	settings := l.app.Settings()
	options := scene.Options{
		Size:    size,
		Density: density,
		Theme:   themes[settings.Theme],
		Still:   settings.ReducedMotion,
		Touch:   l.Input.Touch,
		Visit:   l.app.Moment(0).Screen,
	}
	if l.ticks == l.framed && options == l.options {
		return image.Rectangle{}
	}
	screen := l.app.Screen()
	l.shown = append(l.shown[:0], l.Scene.Quads...)
	l.Scene.Compose(screen, options, l.ticks-l.framed)
	l.app.Arrange(l.Scene.Places)
	screen = l.app.Screen()
	l.Input.Shown()
	l.framed = l.ticks
	l.options = options
	l.announce(screen)
	if l.Scene.LacksFont && !l.fontMissing {
		l.fontMissing = true
		l.app.Notify(fontNotice(screen.Language))
	}
	return canvas.Changes(l.shown, l.Scene.Quads)
}

func isTall(size image.Point) bool { return size.X < size.Y }

// heard is what the last frame showed, of the things whose change makes a sound.
type heard struct {
	visit       int
	layout      view.Layout
	selected    int
	value, card string
}

func (l *Loop) announce(screen *view.Screen) {
	last := l.heard
	l.heard = heard{
		visit: l.options.Visit, layout: screen.Layout, selected: screen.Menu.Selected, card: screen.Card.Title,
	}
	if screen.Menu.Selected < len(screen.Menu.Items) {
		l.heard.value = screen.Menu.Items[screen.Menu.Selected].Value
	}
	switch {
	case last == l.heard, last == heard{}:
	case last.visit == l.heard.visit:
		l.sound(sound.Browse)
	case screen.Dialog != nil:
		l.sound(sound.OfMood(screen.Dialog.Mood))
	default:
		l.sound(sound.Confirm)
	}
}

func (l *Loop) sound(cue sound.Cue) {
	volume := l.app.Settings().Volume
	if volume > 0 {
		l.play(cue, volume)
	}
}
