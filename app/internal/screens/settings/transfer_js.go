//go:build js

package settings

import (
	"syscall/js"

	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
	"puyo64/lang"
)

const chooserID = "progress-chooser"

// offerImport opens the browser's own chooser of files.
func offerImport(s *ui.Shell) {
	document := js.Global().Get("document")
	earlier := document.Call("getElementById", chooserID)
	if earlier.Truthy() {
		earlier.Call("remove")
	}
	chooser := document.Call("createElement", "input")
	chooser.Set("id", chooserID)
	chooser.Set("type", "file")
	chooser.Set("hidden", true)
	chooser.Set("onchange", js.FuncOf(func(js.Value, []js.Value) any {
		readChosen(s, chooser.Get("files").Index(0))
		return nil
	}))
	document.Get("body").Call("append", chooser) // some browsers forget an element that is not in the page
	chooser.Call("click")
}

// readChosen imports a file once the browser has read it. It runs outside the shell's goroutine.
func readChosen(s *ui.Shell, file js.Value) {
	name := file.Get("name").String()
	fail := func(err error) { s.Post(func() { s.NotifyError(err) }) }
	if file.Get("size").Float() > store.MaxFileBytes {
		fail(lang.Errorf("%s %w", name, store.ErrTooLarge))
		return
	}
	read := js.FuncOf(func(_ js.Value, results []js.Value) any {
		data := []byte(results[0].String())
		s.Post(func() {
			err := s.Try(to.File{Name: name, Data: data})
			if err != nil {
				s.NotifyError(err)
			}
		})
		return nil
	})
	unread := js.FuncOf(func(js.Value, []js.Value) any {
		fail(lang.Errorf("%s cannot be read", name))
		return nil
	})
	file.Call("text").Call("then", read, unread)
}
