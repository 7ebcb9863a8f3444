//go:build js

package ebiten

import (
	"syscall/js"

	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/view"
)

// wheelNotch is what one notch of a mouse's wheel reports.
const wheelNotch = 100

var document = js.Global().Get("document")

// meetPlatform starts a phone with touch buttons. It pauses and saves when the page is hidden,
// as no tick runs after that, and the page may never be shown again.
func (g *game) meetPlatform() {
	g.loop.Input.Touch = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			go g.putAway()
		}
		return nil
	}))
	document.Call("addEventListener", "touchstart", js.FuncOf(func(_ js.Value, args []js.Value) any {
		for touches, i := args[0].Get("changedTouches"), 0; i < touches.Length(); i++ {
			touch := touches.Index(i)
			x, y := touch.Get("clientX").Float()*g.density, touch.Get("clientY").Float()*g.density
			g.devices.landed = append(g.devices.landed, input.Finger{ID: touch.Get("identifier").Int(), X: x, Y: y})
		}
		return nil
	}))
}

func (g *game) putAway() {
	g.Lock()
	defer g.Unlock()
	g.app.Pause()
	g.app.Close()
}

func setTitle(title string) { document.Set("title", title) }

var description string

// describe labels the canvas for a screen reader. The first label also tells the page that the game is up.
func describe(screen *view.Screen) {
	if text := loop.Describe(screen); text != description {
		description = text
		canvas := document.Call("querySelector", "canvas")
		canvas.Call("setAttribute", "role", "application")
		canvas.Call("setAttribute", "aria-label", text)
	}
}
