package ebiten

import "syscall/js"

var location = js.Global().Get("location")

// pageAddress returns the address that the player's links begin with.
func pageAddress() string { return location.Get("origin").String() + location.Get("pathname").String() }

// followLinks opens the link that the page was opened by, and any that is followed while it is open.
func (g *game) followLinks() {
	g.openAddress()
	listen("hashchange", func(js.Value) {
		if history.Get("state").IsNull() { // An entry that the game has marked is being gone back to.
			g.soon(g.openAddress)
		}
	})
}

func hasFragment() bool { return location.Get("hash").String() != "" }

func (g *game) openAddress() {
	if hasFragment() {
		g.app.Follow(location.Get("href").String())
	}
}

// dropLeftLink keeps a link in the address only while the player is in what it opened. Until then it can be
// reloaded, bookmarked or passed to another browser.
func (g *game) dropLeftLink() {
	if g.app.HasLeftLink() && hasFragment() && !isAt(outerEntry) {
		history.Call("replaceState", history.Get("state"), "", pageAddress()+location.Get("search").String())
	}
}
