//go:build js

package download

import (
	"syscall/js"

	"puyo64/app/internal/screens/ui"
	"puyo64/view"
)

// Save hands a file to the browser. Call it from a key or a tap, because a browser refuses it at any other time.
func Save(s *ui.Shell, file File) {
	anchor := js.Global().Get("document").Call("createElement", "a")
	anchor.Set("href", addressOf(file))
	anchor.Set("download", file.Name)
	anchor.Call("click")
	lines := []string{s.Say("Look for %s in your downloads.", file.Name), file.Next}
	ui.Tell(s, view.Dialog{Mood: view.Glad, Title: file.Done, Lines: lines})
}

// Show opens a page in a new tab or, if the browser will not allow one, saves it.
func Show(s *ui.Shell, file File) {
	tab := js.Global().Call("open", addressOf(file))
	if !tab.Truthy() {
		Save(s, file)
	}
}

// addressOf copies the bytes as they are. A string would lose its byte order mark on the way.
func addressOf(file File) js.Value {
	data := js.Global().Get("Uint8Array").New(len(file.Data))
	js.CopyBytesToJS(data, file.Data)
	blob := js.Global().Get("Blob").New([]any{data}, map[string]any{"type": file.Type})
	return js.Global().Get("URL").Call("createObjectURL", blob)
}
