package ebiten

import (
	"syscall/js"

	"puyo64/app"
)

// copyText opens a phone's share sheet, or else writes to the clipboard. Neither is offered to a page on
// plain HTTP, where only the old command for copying a selection works. If the browser refuses, or the player
// closes the share sheet, the text is shown to be copied by hand.
func copyText(text string, then func(app.CopyOutcome)) {
	done := func(outcome app.CopyOutcome) {
		if outcome == app.CopyFailed {
			showSheet(text)
		}
		then(outcome)
	}
	switch {
	case isPhone() && navigator.Get("share").Truthy():
		report(navigator.Call("share", map[string]any{"text": text}), app.CopyShared, done)
	case navigator.Get("clipboard").Truthy():
		report(navigator.Get("clipboard").Call("writeText", text), app.Copied, done)
	default:
		done(copySelection(text))
	}
}

// report passes on an outcome if a promise is kept, and failure if it is not.
func report(promise js.Value, outcome app.CopyOutcome, done func(app.CopyOutcome)) {
	var kept, broken js.Func
	settle := func(outcome app.CopyOutcome) js.Func {
		return js.FuncOf(func(js.Value, []js.Value) any {
			kept.Release()
			broken.Release()
			go done(outcome)
			return nil
		})
	}
	kept = settle(outcome)
	broken = settle(app.CopyFailed)
	promise.Call("then", kept, broken)
}

func copySelection(text string) app.CopyOutcome {
	holder := document.Call("createElement", "pre")
	holder.Set("textContent", text)
	document.Get("body").Call("appendChild", holder)
	defer holder.Call("remove")
	document.Call("getSelection").Call("selectAllChildren", holder)
	if document.Call("execCommand", "copy").Bool() {
		return app.Copied
	}
	return app.CopyFailed
}
