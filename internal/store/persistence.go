//go:build js

package store

import (
	"strings"
	"syscall/js"
	"time"

	"puyo64/lang"
)

// warnedFile holds the date on which the player was last warned, so that it is once a day at the most.
const warnedFile = "warned"

// persistence asks the browser never to erase the storage by itself, and warns the player if it may. Safari erases
// a site's storage after a week without a visit, and any browser may when its disk is full.
type persistence struct {
	warn      func(lang.Phrase)
	isAsked   bool
	isRefused bool
	hasWork   bool // a finished game or a document has been written
}

func (p *persistence) onRisk(warn func(lang.Phrase)) { p.warn = warn }

// noteWrite asks at the first write, and not before, because some browsers put the question to the player.
func (p *persistence) noteWrite(b browser, name string) {
	p.hasWork = p.hasWork || name == recordsFile || strings.HasPrefix(name, documentsFolder+"/")
	if !p.isAsked {
		p.isAsked = true
		p.ask(b)
	}
	p.warnIfDue(b)
}

func (p *persistence) ask(b browser) {
	manager := navigator.Get("storage")
	if !manager.Truthy() || !manager.Get("persist").Truthy() { // only a secure page may ask
		p.isRefused = true
		return
	}
	js.Global().Get("Promise").Call("resolve", manager.Call("persist")).Call("then",
		js.FuncOf(func(_ js.Value, args []js.Value) any {
			p.isRefused = !args[0].Truthy()
			p.warnIfDue(b)
			return nil
		}))
}

func (p *persistence) warnIfDue(b browser) {
	if !p.isRefused || !p.hasWork || p.warn == nil {
		return
	}
	today := time.Now().Format(time.DateOnly)
	last, _ := b.read(warnedFile) // with none, the player has never been warned
	if string(last) == today {
		return
	}
	_ = b.setItem(warnedFile, []byte(today)) // without it they are warned again at the next visit
	p.warn(lang.Phrasef("This browser may erase your progress. Install the page, or keep a copy with Export in Settings."))
}
