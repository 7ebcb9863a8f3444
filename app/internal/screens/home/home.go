// Package home is the main menu, with its groups of modes, its demo and How to play.
package home

import (
	"cmp"
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// home is the main menu.
type home struct {
	ui.Menu
	demo   *demo
	save   int                    // which of the saved games Continue offers
	modeAt map[int]*library.Entry // by item
}

// New returns the main menu.
func New(s *ui.Shell) ui.Screen {
	h := &home{demo: newDemo(s)}
	h.Menu = ui.Menu{Shell: s, Build: h.buildItems}
	return h
}

func (h *home) buildItems() []ui.Item {
	s := h.Shell
	items := h.continueItems()
	h.modeAt = map[int]*library.Entry{}
	howToPlayListed := false
	for _, group := range groupsOf(s) {
		h.modeAt[len(items)] = group.modes[0]
		items = append(items, groupItem(s, group))
		howToPlayListed = howToPlayListed || group.teaches()
	}
	if !howToPlayListed {
		items = append(items, howToPlayItems(s)...)
	}
	items = append(items, openedItems(s)...)
	return append(items,
		ui.Link(s.Say("Records"), s.Say("Best results and replays."), func() { s.Go(to.Records{}) }),
		ui.Link(s.Say("Settings"), s.Say("Theme, sound, motion and keys."), func() { s.Go(to.Settings{}) }),
	)
}

// Interpret keeps a pad's B from exiting, as one press too many would when backing out of a menu.
func (h *home) Interpret(key engine.Key) input.Intent {
	if input.IsButton(key, input.PadB) {
		return input.Intent{}
	}
	return ui.MenuIntent(key)
}

func (h *home) Act(intent input.Intent) {
	if intent.Key == engine.KeyEsc {
		h.Shell.Exit()
		return
	}
	h.Menu.Act(intent)
}

func (h *home) Advance() { h.demo.Advance() }

func (h *home) NextChange() (time.Duration, bool) { return h.demo.NextChange() }

func (h *home) Draw(picture *view.Screen) {
	s := h.Shell
	h.Menu.Draw(picture)
	picture.Layout = view.Home
	picture.Title = cmp.Or(s.Platform.Brand.Title, "64 PuyoPuyo")
	picture.Boards = h.demo.look()
	picture.Keys = append(h.gameKeys(), s.KeyHint(engine.KeyEnter, s.Say("start")))
	if s.Platform.CanExit {
		picture.Keys = append(picture.Keys, s.KeyHint(engine.KeyEsc, s.Say("exit")))
	}
}

// gameKeys shows the main keys of the selected game. They are no buttons, since nothing is in play.
func (h *home) gameKeys() []view.KeyHint {
	s := h.Shell
	entry := cmp.Or(h.modeAt[h.Selected], s.Library.Modes[0])
	bindings := slices.DeleteFunc(s.Keymap(entry.Controls).Bindings, func(b engine.Binding) bool {
		return !b.Action.InGame() && b.Action != engine.Pause
	})
	hints := view.Grouped(s.BindingHints(bindings...))
	for i, hint := range hints {
		hints[i] = view.KeyHint{Keys: hint.Keys, Label: hint.Label}
	}
	return hints
}

// continueItems returns the item that offers the saved games, if there are any.
func (h *home) continueItems() []ui.Item {
	s := h.Shell
	saves := s.Library.Saves()
	if len(saves) == 0 {
		return nil
	}
	h.save = min(h.save, len(saves)-1)
	save := saves[h.save]
	row := offer.Continue(s, save)
	row.Note = row.Value
	if len(save.Result.Amounts) > 0 { // with its unit, since no heading says that it is a score
		row.Note = save.Result.Amounts[0].Words(s.Language)
	}
	row.Value = describe.Save(s, save)
	if len(saves) > 1 {
		row.Detail = s.Say("Saved game %d of %d. %s", h.save+1, len(saves), row.Detail)
		row.Adjustable = true
		row.Adjust = func(step int) { h.save = ui.Wrap(h.save, step, len(saves)) }
	}
	return []ui.Item{row}
}
