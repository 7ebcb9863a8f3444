//go:build js

package ebiten

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/lang"
	"puyo64/view"
)

var (
	document  = js.Global().Get("document")
	navigator = js.Global().Get("navigator")
)

var touchPhases = map[string]input.Phase{
	"touchstart": input.Began, "touchmove": input.Moved, "touchend": input.Ended, "touchcancel": input.Cancelled,
}

// page remembers what the browser was last told, and what it has reported of the player.
var page struct {
	description string
	language    lang.Language
	usesTab     bool
	wasUsed     bool // the player has pressed a key or tapped
}

// wheelNotch returns what is reported for as much scrolling as one notch of a mouse's wheel.
func wheelNotch() float64 { return 100 }

func systemLocale() string { return navigator.Get("language").String() }

func isPhone() bool { return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() }

// listen hears an event before Ebitengine does. The listener must not wait, so it reaches the app only through
// [game.soon].
func listen(event string, listener func(js.Value)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		listener(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// inEvent adds what a DOM event says to the state of the devices, and has the app act on it inside that event.
//
// WebKit lets a page copy, share, choose a file, download or open a window only there. So the app may do any of these
// in direct answer to a key, a tap or a click. This holds because Go gives control back to the browser only when
// every goroutine waits, and the one that [game.soon] starts has then run.
func (g *game) inEvent(change func(*input.State)) {
	g.soon(func() {
		if !g.begun {
			return
		}
		state := g.devices.unchanged()
		change(state)
		g.loop.Input.Take(state)
		g.loop.Rouse()
	})
}

func (g *game) meetPlatform() {
	g.devices.byEvents = true
	g.loop.Input.Touch = isPhone()
	listen("visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			g.soon(g.putAway)
		}
	})
	listen("keydown", g.hearKey)
	listen("wheel", func(event js.Value) {
		if event.Get("ctrlKey").Bool() { // it zooms
			event.Call("stopPropagation")
		}
	})
	listen("paste", func(event js.Value) {
		if isInSheet(event) {
			return
		}
		event.Call("preventDefault")
		text := event.Get("clipboardData").Call("getData", "text").String()
		g.soon(func() { g.app.Paste(text) })
	})
	for event, phase := range touchPhases {
		listen(event, func(event js.Value) { g.hearTouches(event, phase) })
	}
	listen("mousedown", g.hearMouse)
	listen("mouseup", g.hearMouse)
	listen("blur", func(event js.Value) {
		if event.Get("target").Equal(js.Global()) { // the button may come up elsewhere, unheard
			g.soon(g.dropMouse)
		}
	})
	listen("keydown", g.hearPlayer)
	listen("pointerup", g.hearPlayer)
	listen("popstate", g.hearHistory)
	g.followLinks()
}

// putAway pauses and saves when the page is hidden, as no tick runs after that, and it may never be shown again.
func (g *game) putAway() {
	g.loop.Input.Cancel()
	g.app.Pause()
	g.app.Flush()
}

func isOnCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }

// hearKey passes on the game's keys. It keeps all others from Ebitengine, which would
// cancel what they do in the browser.
func (g *game) hearKey(event js.Value) {
	var key ebiten.Key
	unknown := key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key")))
	name := nameOf(key, true)
	typed, _ := utf8.DecodeRuneInString(event.Get("key").String())
	sign := engine.KeyOfSign(typed)
	held := modifiers{
		control: event.Get("ctrlKey").Bool(),
		system:  event.Get("altKey").Bool() || event.Get("metaKey").Bool(),
	}
	switch {
	case isInSheet(event):
	case g.typist.isTyping():
		g.typist.hearKey(event)
	case !isOnCanvas(event):
	case sign != "": // It counts by what it types, wherever the layout has it.
		event.Call("stopPropagation")
		g.soon(func() { g.tap(sign) })
	case unknown != nil, name == "", isShortcut(name, held), name == engine.KeyTab && !page.usesTab:
		event.Call("stopPropagation")
	case !event.Get("repeat").Bool():
		struck := nameOf(key, event.Call("getModifierState", "NumLock").Bool())
		g.inEvent(func(state *input.State) { state.Strike(struck) })
	}
}

func (g *game) hearMouse(event js.Value) {
	isDown := event.Get("type").String() == "mousedown"
	if event.Get("button").Int() != 0 || isDown && !isOnCanvas(event) {
		return
	}
	x, y := g.placeOf(event)
	g.inEvent(func(state *input.State) {
		state.Mouse.X, state.Mouse.Y = x, y
		state.Mouse.Left = isDown
	})
}

// dropMouse ends a press of the left button with no click.
func (g *game) dropMouse() {
	g.loop.Input.Cancel()
	g.devices.state.Mouse.Left = false
}

// placeOf returns where a mouse's event or a touch is, in device pixels.
func (g *game) placeOf(pointer js.Value) (x, y float64) {
	return pointer.Get("clientX").Float() * g.density, pointer.Get("clientY").Float() * g.density
}

func (g *game) hearTouches(event js.Value, phase input.Phase) {
	if !isOnCanvas(event) {
		return
	}
	var touches []input.Touch
	changed := event.Get("changedTouches")
	for i := range changed.Length() {
		touch := changed.Index(i)
		x, y := g.placeOf(touch)
		touches = append(touches, input.Touch{Phase: phase, ID: touch.Get("identifier").Int(), X: x, Y: y})
	}
	g.inEvent(func(state *input.State) { state.Touches = touches })
}

// readPaste does nothing: the browser knows its own shortcut, and sends an event.
func (*game) readPaste() {}

// tap presses a key that the browser has given another way than through Ebitengine.
func (g *game) tap(key engine.Key) {
	g.app.Press(key)
	g.app.Release(key)
}

func setTitle(title string) { document.Set("title", title) }

// setIcon does nothing, as the page names its own.
func setIcon(view.Brand) {}

// tellPlatform labels the canvas for a screen reader. The first label also tells the page that the game is up.
func (g *game) tellPlatform(screen *view.Screen) {
	g.dropLeftLink()
	page.language = screen.Language
	page.usesTab = false
	for _, hint := range screen.Keys {
		page.usesTab = page.usesTab || hint.Press == string(engine.KeyTab)
	}
	description := loop.Describe(screen)
	if description == page.description {
		return
	}
	page.description = description
	document.Get("documentElement").Set("lang", screen.Language.Tag())
	canvas := document.Call("querySelector", "canvas")
	canvas.Call("setAttribute", "role", "application")
	canvas.Call("setAttribute", "aria-label", description)
	catchBack(screen)
}
