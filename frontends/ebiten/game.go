package ebiten

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/sound"
)

// game is what Ebitengine runs.
type game struct {
	sync.Mutex // guards the app against a browser's events
	app        *app.App
	loop       *loop.Loop
	devices    devices
	renderer   renderer
	speaker    sound.Speaker
	labels     keyLabels
	mute       bool

	begun    bool
	stopping atomic.Bool
	density  float64
	title    string
	cut      int
}

func (g *game) Update() error {
	g.Lock()
	defer g.Unlock()
	if !g.begun && !g.mute { // not sooner: a program with no display has no use for the device
		g.speaker = sound.Open()
	}
	g.begun = true
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) || inpututil.IsKeyJustPressed(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	focused, pointed := ebiten.IsFocused(), g.loop.Input.Pointing
	g.loop.Tick(g.devices.poll(focused), focused)
	if pointing := g.loop.Input.Pointing; pointing != pointed {
		ebiten.SetCursorShape(map[bool]ebiten.CursorShapeType{true: ebiten.CursorShapePointer}[pointing])
	}
	if g.app.Done() || g.stopping.Load() {
		return ebiten.Termination
	}
	return nil
}

func (g *game) Draw(window *ebiten.Image) {
	g.Lock()
	defer g.Unlock()
	changed := g.loop.Frame(window.Bounds().Size(), g.density)
	if changed.Empty() {
		return
	}
	g.renderer.draw(window, &g.loop.Scene.Canvas, changed)
	screen := g.app.Screen()
	if title := loop.Title(screen); title != g.title {
		g.title = title
		setTitle(title)
	}
	if screen.Cut != g.cut {
		g.cut = screen.Cut
		clear(g.labels) // the player may have changed the keyboard's layout
	}
	describe(screen)
}

// LayoutF asks for one pixel for each of the device's, so that nothing is stretched.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	g.density = ebiten.Monitor().DeviceScaleFactor()
	return max(math.Round(width*g.density), 1), max(math.Round(height*g.density), 1)
}

// Layout is never called, as there is a LayoutF.
func (g *game) Layout(width, height int) (int, int) { return width, height }
