package ebiten

import (
	"syscall/js"

	"puyo64/engine"
	"puyo64/view"
)

// The game has two entries in the browser's history, and stays on the second. Arriving at the first means Back.
const (
	outerEntry = "outer"
	innerEntry = "inner"
)

var history = js.Global().Get("history")

func isTop(screen *view.Screen) bool { return screen.Layout == view.Home && screen.Dialog == nil }

func isAt(entry string) bool { return history.Get("state").Equal(js.ValueOf(entry)) }

// hearPlayer notes a key or a tap. A browser's Back skips any entry that the page made before the player first
// did either.
func (g *game) hearPlayer(js.Value) {
	if page.wasUsed {
		return
	}
	page.wasUsed = true
	g.soon(func() { catchBack(g.app.Screen()) })
}

// catchBack makes the two entries once a screen needs them.
func catchBack(screen *view.Screen) {
	if page.wasUsed && !isReturning && !isTop(screen) && !isAt(innerEntry) {
		history.Call("replaceState", outerEntry, "")
		history.Call("pushState", innerEntry, "")
	}
}

// isReturning says that the player has gone Back, and the page is on its way to the second entry again.
var isReturning bool

// hearHistory makes Back go up one level, and leave the page only from the main menu. The game hears of Back
// only once the page has returned to its own entry, because the screen that closes may change that entry's address.
func (g *game) hearHistory(js.Value) {
	switch {
	case isAt(outerEntry):
		g.soon(g.leaveOrReturn)
	case isReturning:
		isReturning = false
		g.soon(func() { g.tap(engine.KeyEsc) })
	}
}

func (g *game) leaveOrReturn() {
	if isTop(g.app.Screen()) {
		history.Call("back")
		return
	}
	// A browser skips an entry that is pushed without a tap or a key, so the old one is used again.
	isReturning = true
	history.Call("forward")
}
