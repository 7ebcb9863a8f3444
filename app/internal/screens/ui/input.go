package ui

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/engine"
)

// menuRepeat is the pace of a held arrow outside play.
var menuRepeat = input.Repeat{Delay: 21 * driver.Tick, Interval: 4 * driver.Tick}

// MenuIntent returns what a key means on a screen that has no controls of its own.
func MenuIntent(key engine.Key) input.Intent {
	intent := input.Intent{Key: input.MenuKey(key), Reach: input.OneScreen}
	switch intent.Key {
	case engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown, engine.KeyBackspace:
		intent.Repeat = menuRepeat
	case engine.KeyEnter, engine.KeySpace, engine.KeyEsc:
		intent.Reach = input.OnePress
	}
	return intent
}

// Act has the screen on top carry out what a key means.
func (s *Shell) Act(intent input.Intent) {
	scene := s.scene
	s.Top().Act(intent)
	s.opener = keyPress{}
	if s.scene != scene {
		s.opener = keyPress{key: intent.Key, at: s.now}
	}
	s.AfterInput()
}

// doubleTap is how far apart two taps of a key can be, and still be one intent.
const doubleTap = 500 * time.Millisecond

type keyPress struct {
	key engine.Key
	at  time.Duration
}

// IsSecondTap reports whether a key is the second half of a double tap whose first brought up what is on show.
func (s *Shell) IsSecondTap(key engine.Key) bool {
	return key != "" && key == s.opener.key && s.now-s.opener.at < doubleTap
}

// AfterInput shows the effects of input that has been given to a screen directly.
func (s *Shell) AfterInput() {
	s.dirty = true
	s.showNextNotice()
}

// Select moves the menu's selection to an item.
func (s *Shell) Select(item int) { s.withItem(item, func(*Menu) {}) }

// Choose selects an item and acts on it.
func (s *Shell) Choose(item int) { s.withItem(item, (*Menu).choose) }

// Adjust selects an item and moves its value a step back (-1) or on (+1).
func (s *Shell) Adjust(item, step int) { s.withItem(item, func(m *Menu) { m.adjust(step) }) }

func (s *Shell) withItem(item int, act func(*Menu)) {
	top, ok := s.Top().(listing)
	if !ok || !top.list().canSelect(item) {
		return
	}
	top.list().Selected = item
	act(top.list())
	s.AfterInput()
}
