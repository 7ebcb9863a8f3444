//go:build js

package store

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"syscall/js"

	"puyo64/lang"
)

const keyPrefix = "puyo64/"

var (
	errStorageBlocked = lang.Errorf("this browser blocks the page's storage. Allow site data for it, and reload")
	errStorageFull    = lang.Errorf("the browser's storage for this site is full. Export your progress in Settings")
)

// browser keeps each file as an item of local storage, which replaces an item whole.
type browser struct{ storage js.Value }

func openFiles(string) (_ files, err error) {
	defer catch(&err)
	// Reflect.get turns a browser's refusal into an exception that can be caught.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return nil, errStorageBlocked
	}
	return browser{storage}, nil
}

// catch turns a JavaScript exception into an error. Local storage throws for two reasons only.
func catch(err *error) {
	cause := recover()
	if cause == nil {
		return
	}
	*err = errStorageBlocked
	exception, ok := cause.(js.Error)
	if ok && exception.Get("name").String() == "QuotaExceededError" {
		*err = errStorageFull
	}
}

func (b browser) read(name string) (_ []byte, err error) {
	defer catch(&err)
	item := b.storage.Call("getItem", keyPrefix+name)
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) write(name string, data []byte) (err error) {
	defer catch(&err)
	b.storage.Call("setItem", keyPrefix+name, string(data))
	askToPersist()
	return nil
}

// askToPersist asks the browser never to clear the storage by itself. Some browsers ask the player,
// so it waits until there is something to keep. Only a secure page may ask.
var askToPersist = sync.OnceFunc(func() {
	manager := js.Global().Get("navigator").Get("storage")
	if manager.Truthy() {
		manager.Call("persist")
	}
})

func (b browser) rename(from, to string) error { return moveByCopying(b, from, to) }

func (b browser) remove(name string) (err error) {
	defer catch(&err)
	b.storage.Call("removeItem", keyPrefix+name)
	return nil
}

func (b browser) exists(name string) bool {
	_, err := b.read(name)
	return err == nil
}

func (b browser) list(folder string) []string {
	var names []string
	for i := range b.storage.Length() {
		name, ours := strings.CutPrefix(b.storage.Call("key", i).String(), keyPrefix)
		if ours && strings.HasPrefix(name, folder+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// lock takes no lock: a commit never yields to the browser, and one person plays one tab at a time.
func (b browser) lock() (unlock func(), err error) { return func() {}, nil }
