//go:build js

package store

import (
	"io/fs"
	"slices"
	"strings"
	"syscall/js"

	"puyo64/engine"
	"puyo64/lang"
)

var (
	errStorageBlocked = lang.Errorf("this browser blocks the page's storage. Allow site data for it, and reload")
	errStorageFull    = lang.Errorf("the browser's storage for this site is full. Export your progress in Settings")
)

// browser keeps each file as an item of local storage, which replaces an item whole.
type browser struct {
	storage js.Value
	prefix  string // of the keys. Every page of an origin sees the same storage, so each program has its own.
	tabLock func() (unlock func(), err error)
	*persistence
}

func openFiles(_ string, modes []engine.Mode) (_ files, err error) {
	defer catch(&err)
	// Reflect.get turns a browser's refusal into an exception that can be caught.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return nil, errStorageBlocked
	}
	b := browser{storage: storage, prefix: folderOf(mainModule()) + "/", persistence: &persistence{}}
	first := b
	first.prefix = folderOf("") + "/"
	if b.prefix == first.prefix {
		markIfNew(b)
	} else if !partFrom(first, b, modes) {
		b = first
	}
	b.tabLock = newTabLock(b)
	return b, nil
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
	item := b.storage.Call("getItem", b.prefix+name)
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) write(name string, data []byte) error {
	err := b.setItem(name, data)
	if err == nil && name != aloneFile {
		b.noteWrite(b, name)
	}
	return err
}

func (b browser) setItem(name string, data []byte) (err error) {
	defer catch(&err)
	b.storage.Call("setItem", b.prefix+name, string(data))
	return nil
}

func (b browser) rename(from, to string) error { return moveByCopying(b, from, to) }

func (b browser) remove(name string) (err error) {
	defer catch(&err)
	b.storage.Call("removeItem", b.prefix+name)
	return nil
}

func (b browser) exists(name string) bool {
	_, err := b.read(name)
	return err == nil
}

func (b browser) list(folder string) []string {
	var names []string
	for i := range b.storage.Length() {
		name, ours := strings.CutPrefix(b.storage.Call("key", i).String(), b.prefix)
		if ours && strings.HasPrefix(name, folder+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (b browser) lock() (unlock func(), err error) { return b.tabLock() }
