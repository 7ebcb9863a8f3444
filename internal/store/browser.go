//go:build js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
)

const keyPrefix = "puyo64/"

// browser keeps each file as an item of local storage, which replaces an item whole.
type browser struct{ storage js.Value }

func openFiles(string) (_ files, err error) {
	defer catch(&err)
	// Reflect.get turns a browser's refusal into an exception that can be caught.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return nil, errors.New("this browser has no local storage")
	}
	return browser{storage}, nil
}

// catch turns a JavaScript exception, such as a full quota, into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("local storage: %v", cause)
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
	return nil
}

func (b browser) rename(from, to string) error {
	data, err := b.read(from)
	if err != nil {
		return err
	}
	if err := b.write(to, data); err != nil {
		return err
	}
	return b.remove(from)
}

func (b browser) remove(name string) (err error) {
	defer catch(&err)
	b.storage.Call("removeItem", keyPrefix+name)
	return nil
}

func (b browser) exists(name string) bool {
	_, err := b.read(name)
	return err == nil
}

func (b browser) list(folder string) (names []string) {
	for i := range b.storage.Length() {
		if key := b.storage.Call("key", i).String(); strings.HasPrefix(key, keyPrefix+folder+"/") {
			names = append(names, strings.TrimPrefix(key, keyPrefix))
		}
	}
	return names
}

// locked takes no lock: work never yields to the browser, and one person plays one tab at a time.
func (b browser) locked(work func() error) error { return work() }
