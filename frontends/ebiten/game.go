package ebiten

import (
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/sound"
)

// game is what Ebitengine runs.
type game struct {
	mutex    sync.Mutex // guards the app against signals and a browser's events
	app      *app.App
	loop     *loop.Loop
	devices  devices
	typist   typist
	renderer renderer
	speaker  sound.Speaker
	labels   keyLabels

	wantsSpeaker bool
	hasDrawn     bool
	begun        bool
	stopping     bool
	pointing     bool
	density      float64
	title        string
	cut          int
}

func newGame(a *app.App, labels keyLabels, mute bool) *game {
	g := &game{app: a, labels: labels, wantsSpeaker: !mute, density: 1}
	g.loop = loop.New(a, func(cue sound.Cue, volume int) { g.speaker.Play(cue, volume) })
	g.typist.connect(g)
	a.OnWake(func() { g.soon(g.loop.Rouse) })
	return g
}

// soon runs work between two ticks. It may be called from any goroutine, and never waits.
func (g *game) soon(work func()) {
	go func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		work()
	}()
}

func (g *game) Update() error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.hasDrawn && g.wantsSpeaker { // not sooner: in a browser, opening the device would put off the first frame
		g.speaker = sound.Open()
		g.wantsSpeaker = false
	}
	g.begun = true
	g.readShortcuts()
	g.readDroppedFiles()
	focused := ebiten.IsFocused()
	state := g.devices.poll(focused)
	err := g.typist.update(state)
	if err != nil {
		return err
	}
	g.loop.Tick(state, focused)
	g.setCursor(g.loop.Input.Pointing)
	if g.app.Done() || g.stopping {
		return ebiten.Termination
	}
	return nil
}

func (g *game) readShortcuts() {
	struck := inpututil.IsKeyJustPressed
	switch {
	case struck(ebiten.KeyF11), struck(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt):
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	default:
		g.readPaste()
	}
}

func (g *game) setCursor(pointing bool) {
	switch {
	case pointing == g.pointing:
	case pointing:
		ebiten.SetCursorShape(ebiten.CursorShapePointer)
	default:
		ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	}
	g.pointing = pointing
}

func (g *game) Draw(window *ebiten.Image) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	changed := g.loop.Frame(window.Bounds().Size(), g.density)
	if changed.Empty() {
		return
	}
	g.renderer.draw(window, &g.loop.Scene.Canvas, changed)
	g.hasDrawn = true
	screen := g.app.Screen()
	title := loop.Title(screen)
	if title != g.title {
		g.title = title
		setTitle(title)
	}
	if screen.Cut != g.cut {
		g.cut = screen.Cut
		clear(g.labels) // the player may have changed the keyboard's layout
	}
	g.tellPlatform(screen)
}

// LayoutF asks for one pixel for each of the device's, so that nothing is stretched.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	g.density = ebiten.Monitor().DeviceScaleFactor()
	return max(math.Round(width*g.density), 1), max(math.Round(height*g.density), 1)
}

// Layout is never called, as there is a LayoutF.
func (g *game) Layout(width, height int) (int, int) { return width, height }
