package ebiten

import (
	"strings"
	"syscall/js"
)

var location = js.Global().Get("location")

// pageAddress returns the address that the player's links begin with.
func pageAddress() string { return location.Get("origin").String() + location.Get("pathname").String() }

// followLinks opens the link that the page was opened by, and any that is followed while it is open. A link stays in
// the address, so that it can be reloaded, bookmarked or passed to another browser.
func (g *game) followLinks() {
	g.openAddress()
	listen("hashchange", func(js.Value) {
		if history.Get("state").IsNull() { // An entry that the game has marked is being gone back to.
			g.soon(g.openAddress)
		}
	})
}

func (g *game) openAddress() {
	if strings.HasPrefix(location.Get("hash").String(), "#p") {
		g.app.Paste(location.Get("href").String())
	}
}
