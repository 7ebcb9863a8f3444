package ebiten

import "syscall/js"

const (
	sheetStyle = "width: min(560px, 80vw); padding: 20px; border: 0; border-radius: 16px; " +
		"box-shadow: 0 0 0 100vmax #000c; " + // which dims the game
		"background: #2b1f52; color: #fff; font: 600 16px ui-rounded, system-ui, sans-serif"
	// A font under 16px would make a phone zoom in.
	sheetTextStyle = "display: block; box-sizing: border-box; width: 100%; height: 9em; margin: 14px 0; " +
		"padding: 10px; border: 0; border-radius: 8px; background: #15132f; color: #fff; " +
		"font: 16px ui-monospace, monospace; resize: none; word-break: break-all"
	sheetButtonStyle = "width: 100%; padding: 12px; border: 0; border-radius: 10px; " +
		"background: #ffcb3d; color: #1b1638; font: inherit"
)

// showSheet lays text over the game, already selected, since nothing on the canvas can be. Esc or its button closes it.
func showSheet(text string) {
	sheet := newElement(document.Get("body"), "dialog", sheetStyle)
	form := newElement(sheet, "form", "margin: 0")
	form.Set("method", "dialog") // its button then closes the sheet
	label := newElement(form, "label", "")
	label.Set("textContent", page.language.Say("Select this text, and copy it."))
	area := newElement(label, "textarea", sheetTextStyle)
	area.Set("readOnly", true)
	area.Set("value", text)
	newElement(form, "button", sheetButtonStyle).Set("textContent", page.language.Say("Close"))

	var closed js.Func
	closed = js.FuncOf(func(js.Value, []js.Value) any {
		closed.Release()
		sheet.Call("remove")
		document.Call("querySelector", "canvas").Call("focus")
		return nil
	})
	sheet.Call("addEventListener", "close", closed)
	sheet.Call("showModal")
	area.Call("select")
}

func newElement(parent js.Value, tag, style string) js.Value {
	element := document.Call("createElement", tag)
	element.Call("setAttribute", "style", style)
	parent.Call("append", element)
	return element
}

// isInSheet reports whether an event is the sheet's, and so no business of the game's.
func isInSheet(event js.Value) bool {
	target := event.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", "dialog").Truthy()
}
