package screens

import (
	"cmp"
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/view"
)

// home is the main menu.
type home struct {
	menu
	demo   *demo
	save   int                    // which of the saved games Continue offers
	modeAt map[int]*library.Entry // by item
}

func (s *Shell) newHome() *home {
	h := &home{demo: s.newDemo()}
	h.menu = menu{shell: s, build: h.buildItems}
	return h
}

func (h *home) buildItems() []item {
	s := h.shell
	items := h.continueItems()
	h.modeAt = map[int]*library.Entry{}
	howToPlayListed := false
	for _, group := range s.groups() {
		h.modeAt[len(items)] = group.modes[0]
		items = append(items, s.groupItem(group))
		howToPlayListed = howToPlayListed || group.teaches()
	}
	if !howToPlayListed {
		items = append(items, s.howToPlayItems()...)
	}
	items = append(items, s.openedItems()...)
	return append(items,
		link(s.Say("Records"), s.Say("Best results and replays."), func() { s.open(s.recordsMenu()) }),
		link(s.Say("Settings"), s.Say("Theme, sound, motion and keys."), func() { s.open(s.settingsMenu()) }),
	)
}

// interpret keeps a pad's B from exiting, as one press too many would when backing out of a menu.
func (h *home) interpret(key engine.Key) input.Intent {
	if input.IsButton(key, input.PadB) {
		return input.Intent{}
	}
	return menuIntent(key)
}

func (h *home) act(intent input.Intent) {
	if intent.Key == engine.KeyEsc {
		h.shell.done = h.shell.platform.CanExit
		return
	}
	h.menu.act(intent)
}

func (h *home) advance() { h.demo.advance() }

func (h *home) nextChange() (time.Duration, bool) { return h.demo.nextChange() }

func (h *home) draw(picture *view.Screen) {
	s := h.shell
	h.menu.draw(picture)
	picture.Layout = view.Home
	picture.Title = cmp.Or(s.platform.Brand.Title, "64 PuyoPuyo")
	picture.Boards = h.demo.look()
	picture.Keys = append(h.gameKeys(), s.keyHint(engine.KeyEnter, s.Say("start")))
	if s.platform.CanExit {
		picture.Keys = append(picture.Keys, s.keyHint(engine.KeyEsc, s.Say("exit")))
	}
}

// gameKeys shows the main keys of the selected game. They are no buttons, since nothing is in play.
func (h *home) gameKeys() []view.KeyHint {
	s := h.shell
	entry := cmp.Or(h.modeAt[h.selected], s.library.Modes[0])
	bindings := slices.DeleteFunc(s.keymap(entry.Controls).Bindings, func(b engine.Binding) bool {
		return !b.Action.InGame() && b.Action != engine.Pause
	})
	hints := view.Grouped(s.bindingHints(bindings...))
	for i, hint := range hints {
		hints[i] = view.KeyHint{Keys: hint.Keys, Label: hint.Label}
	}
	return hints
}
