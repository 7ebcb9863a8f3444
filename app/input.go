package app

import (
	"puyo64/engine"
	"puyo64/view"
)

// Press takes a key going down. In play it runs the next tick at once, so draw after it.
func (a *App) Press(key engine.Key) {
	if a.config.Frontend.Window {
		a.holdKey(key)
		a.deliver(key)
		return
	}
	if doubted, ok := a.repeat.interrupt(key); ok {
		a.deliver(doubted)
	}
	if a.repeat.admit(key, a.slams(key), a.now) {
		a.deliver(key)
	}
}

// Release takes a key coming up, from a frontend that is a Window.
func (a *App) Release(key engine.Key) { a.held.release(key) }

// Point steers toward a place on a board and, with commit, acts there.
func (a *App) Point(board int, at view.Point, commit bool) {
	if p, ok := a.top().(*play); ok {
		p.point(board, at, commit)
	}
}

// Select moves the menu's selection to an item.
func (a *App) Select(item int) { a.onItem(item, func(*menu) {}) }

// Choose selects an item and acts on it.
func (a *App) Choose(item int) { a.onItem(item, (*menu).choose) }

// Adjust selects an item and moves its value a step back (-1) or on (+1).
func (a *App) Adjust(item, step int) { a.onItem(item, func(m *menu) { m.adjust(step) }) }

// Seek moves a replay to a tick.
func (a *App) Seek(tick int) {
	if v, ok := a.top().(*viewer); ok {
		v.seek(tick)
	}
}

func (a *App) onItem(item int, act func(*menu)) {
	if s, ok := a.top().(interface{ asMenu() *menu }); ok && s.asMenu().selectItem(item) {
		act(s.asMenu())
		a.stale = true
	}
}

func (a *App) deliver(key engine.Key) {
	if _, playing := a.top().(*play); !playing {
		key = menuKey(key, len(a.stack) == 1)
	}
	a.top().press(key)
	a.stale = true
}

// slams reports whether holding a key down would do harm, were it to repeat.
func (a *App) slams(key engine.Key) bool {
	if p, ok := a.top().(*play); ok {
		binding, _ := p.keys.find(key)
		return binding.Action == engine.Drop
	}
	return key == engine.KeySpace
}
