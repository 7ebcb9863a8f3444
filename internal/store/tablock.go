//go:build js

package store

import (
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"
)

const (
	tabLockTimeout = time.Second
	// tabLockLinger is how long a lock is kept after its use. Each tab has a copy of local storage, and hears of
	// another's changes a moment late, so the next holder could otherwise read what was there before.
	tabLockLinger = 250 * time.Millisecond
)

var (
	document  = js.Global().Get("document")
	navigator = js.Global().Get("navigator")
)

// webLock is a Web Lock, which keeps a program's other tabs from its records.
type webLock struct {
	name      string
	release   js.Value    // the function that frees the lock
	lingering *time.Timer // calls it
}

// newTabLock returns the way to lock a store's records, which depends on whether the page is a secure one.
func newTabLock(b browser) func() (unlock func(), err error) {
	if !navigator.Get("locks").Truthy() {
		return newBaton(b)
	}
	l := &webLock{name: b.prefix}
	listen("visibilitychange", func() { // a phone may stop a hidden page's timers for good
		if l.takeBack() {
			l.release.Invoke()
		}
	})
	return l.lock
}

func listen(event string, listener func()) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		listener()
		return nil
	}), map[string]any{"capture": true})
}

// batonFile names the tab that the player used last.
const batonFile = "baton"

// newBaton is the lock of a page on plain HTTP, which has no Web Locks. Only the tab that the player used last may
// have it. A person takes longer to change tabs than a write takes to end and be seen in the others.
func newBaton(b browser) func() (unlock func(), err error) {
	tab := strconv.FormatUint(rand.Uint64()|1<<63, 16) // all are equally long, so that one fits in a full storage
	take := func() { _ = b.setItem(batonFile, []byte(tab)) }
	take()
	for _, use := range []string{"focus", "keydown", "pointerdown", "drop"} {
		listen(use, take)
	}
	return func() (unlock func(), err error) {
		holder, err := b.read(batonFile)
		if err == nil && string(holder) != tab {
			return nil, errLockHeld
		}
		return func() {}, nil
	}
}

// takeBack reports whether the lock was still lingering, in which case the caller now has it.
func (l *webLock) takeBack() bool { return l.lingering != nil && l.lingering.Stop() }

func (l *webLock) lock() (unlock func(), err error) {
	// A hidden page may be closing, and would then be gone before the lock came. Its saves are written without it.
	if document.Get("hidden").Bool() || !l.takeBack() && !l.request() {
		return nil, errLockHeld
	}
	return l.linger, nil
}

// request waits for the lock, and reports whether it came in time.
func (l *webLock) request() bool {
	patience := js.Global().Get("AbortSignal").Call("timeout", tabLockTimeout.Milliseconds())
	outcome := make(chan bool, 1)
	keepRelease := js.FuncOf(func(_ js.Value, args []js.Value) any {
		l.release = args[0]
		return nil
	})
	defer keepRelease.Release()
	granted := js.FuncOf(func(js.Value, []js.Value) any {
		held := js.Global().Get("Promise").New(keepRelease) // the lock lasts until this is resolved
		outcome <- true
		return held
	})
	defer granted.Release()
	refused := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- false
		return nil
	})
	defer refused.Release()
	navigator.Get("locks").Call("request", l.name, map[string]any{"signal": patience}, granted).Call("catch", refused)
	return <-outcome
}

func (l *webLock) linger() {
	release := l.release
	l.lingering = time.AfterFunc(tabLockLinger, func() { release.Invoke() })
}
