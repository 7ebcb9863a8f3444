package ebiten

import (
	"fmt"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/input"
)

// editingKeys are the keys that a field takes as keys, by their meaning: a phone's keyboard gives them no place.
var editingKeys = map[string]engine.Key{
	"Enter": engine.KeyEnter, "Escape": engine.KeyEsc, "Backspace": engine.KeyBackspace,
	"ArrowLeft": engine.KeyLeft, "ArrowRight": engine.KeyRight, "ArrowUp": engine.KeyUp, "ArrowDown": engine.KeyDown,
}

// keyOf returns the key of an event by its Latin letter or its name, or else by its place.
func keyOf(event js.Value) ebiten.Key {
	place := ebiten.KeyMax
	_ = place.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) // Any other makes no edit.
	_ = place.UnmarshalText([]byte(event.Get("key").String()))                             // Its letter, if Latin, wins.
	return place
}

// composingKeyCode is the code of every key that an input method has taken.
const composingKeyCode = 229

// A smaller font would make a phone zoom in.
const inputStyle = "position: fixed; left: %.0fpx; top: %.0fpx; width: %.0fpx; height: %.0fpx; padding: 0; " +
	"border: 0; outline: 0; background: none; color: transparent; caret-color: transparent; font-size: 16px"

// typist lays an unseen input element over a screen's field. It brings the input method, a phone's
// keyboard, and the menu with Paste that a long press opens.
type typist struct {
	game    *game
	element js.Value
	box     canvas.Rect // empty while there is no field
}

func (t *typist) connect(g *game) {
	t.game = g
	t.element = document.Call("createElement", "input")
	t.element.Set("autocapitalize", "off")
	t.element.Set("autocomplete", "off")
	t.element.Set("spellcheck", false)
	listen("input", t.hearText)
	listen("compositionend", t.hearText)
}

// hearText passes on what is finished, and leaves in the element only what is still being composed.
func (t *typist) hearText(event js.Value) {
	g := t.game
	text := t.element.Get("value").String()
	if event.Get("isComposing").Truthy() {
		g.soon(func() { g.loop.Scene.Composing = text })
		return
	}
	t.element.Set("value", "")
	g.soon(func() {
		g.loop.Scene.Composing = ""
		if text != "" {
			g.app.Type(text)
		}
	})
}

// hearKey takes every key while there is a field.
func (t *typist) hearKey(event js.Value) {
	event.Call("stopPropagation")
	t.element.Call("focus")
	key, edits := editingKeys[event.Get("key").String()]
	heldEnter := key == engine.KeyEnter && event.Get("repeat").Bool()
	// Safari ends a composition before it reports the key that ended it, and marks that key only by its code.
	isComposing := event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == composingKeyCode
	// AltGr is reported as Ctrl with Alt, and types a character.
	isCommand := event.Get("ctrlKey").Bool() && !event.Get("altKey").Bool() || event.Get("metaKey").Bool()
	edit := editOf(keyOf(event), isCommand)
	switch {
	case isComposing:
	case edit != 0:
		event.Call("preventDefault")
		t.game.soon(func() { t.game.app.Edit(edit) })
	case edits && !heldEnter:
		t.game.soon(func() { t.game.tap(key) })
	}
}

func (t *typist) isTyping() bool { return !t.box.Empty() }

func (t *typist) update(*input.State) error {
	box := t.game.loop.Scene.Field.Times(1 / t.game.density)
	wasTyping := t.isTyping()
	if box == t.box {
		return nil
	}
	t.box = box
	t.element.Call("setAttribute", "style", fmt.Sprintf(inputStyle, box.X, box.Y, box.W, box.H))
	switch {
	case wasTyping && !t.isTyping():
		document.Call("querySelector", "canvas").Call("focus")
		t.element.Call("remove")
	case t.isTyping() && !wasTyping:
		t.element.Call("setAttribute", "aria-label", page.description)
		document.Get("body").Call("appendChild", t.element)
		t.element.Call("focus")
	}
	return nil
}
