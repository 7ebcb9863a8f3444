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

// home is the main menu: what the player may go on with, a tile for each group of modes, and a few buttons.
type home struct {
	ui.Menu
	demo   *demo
	save   int                    // which of the saved games Continue offers
	latest string                 // the ID of the latest saved game, when the menu was last entered
	day    library.Day            // that the items were built on
	modeAt map[int]*library.Entry // by item
}

// New returns the main menu.
func New(s *ui.Shell) ui.Screen {
	h := &home{demo: newDemo(s)}
	h.Menu = ui.Menu{Shell: s, Build: h.buildItems}
	return h
}

// Enter selects a game that has just been saved. Otherwise it keeps the choice that was selected,
// though those above it come and go, and at first that is the first mode.
func (h *home) Enter() {
	chosen := ""
	if len(h.Items) > 0 {
		chosen = h.Items[h.Selected].Label
	}
	h.Rebuild()
	h.Selected = slices.IndexFunc(h.Items, func(item ui.Item) bool { return item.Label == chosen })
	if h.Selected < 0 {
		h.Selected = slices.IndexFunc(h.Items, func(item ui.Item) bool { return item.Form == view.AsTile })
	}
	saves := h.Shell.Library.Saves()
	if len(saves) > 0 && saves[0].ID != h.latest {
		h.latest = saves[0].ID
		h.Selected = 0
	}
}

func (h *home) buildItems() []ui.Item {
	s := h.Shell
	h.day = s.Library.Today()
	h.modeAt = map[int]*library.Entry{}
	items := append(h.continueItems(), firstLessonItems(s)...)
	groups := offer.Groups(s)
	for _, group := range groups {
		h.modeAt[len(items)] = group.Modes[0]
		items = append(items, groupTile(s, group))
	}
	return append(items, buttons(s, groups)...)
}

// buttons lead to Records, Settings and the screens of a class, and to what no group holds.
func buttons(s *ui.Shell, groups []offer.Group) []ui.Item {
	var items []ui.Item
	if !slices.ContainsFunc(groups, offer.Group.Teaches) {
		items = offer.HowToPlay(s)
	}
	listsOpened := slices.ContainsFunc(groups, func(g offer.Group) bool { return g.ListsOpened(s) })
	if !listsOpened && len(s.Library.Documents()) > 0 {
		items = append(items, offer.Opened(s))
	}
	if s.Library.Store.IsShared() {
		items = append(items, offer.Pupil(s, func() {}))
	}
	if s.Library.Trainer() != nil {
		detail := s.Say("Make a set for a class, and check what it hands in.")
		items = append(items, ui.Link(s.Say("Teachers"), detail, func() { s.Go(to.Teachers{}) }))
	}
	return offer.AsButtons(append(items,
		ui.Link(s.Say("Records"), s.Say("Best results and replays."), func() { s.Go(to.Records{}) }),
		ui.Link(s.Say("Settings"), s.Say("Theme, language, motion and controls."), func() { s.Go(to.Settings{}) }),
	)...)
}

// gamesOfANewcomer is how many games a player has before the menu stops pointing to the lessons.
const gamesOfANewcomer = 10

// firstLessonItems leads straight to the first lesson, for a player who has played little and has solved none.
func firstLessonItems(s *ui.Shell) []ui.Item {
	i := slices.IndexFunc(s.Library.Modes, func(e *library.Entry) bool { return e.Tutorial && len(e.LevelList()) > 0 })
	if i < 0 || s.Library.Store.Records().Games >= gamesOfANewcomer || s.Library.HasPlayed(s.Library.Modes[i]) {
		return nil
	}
	entry := s.Library.Modes[i]
	row := ui.Link(s.Say("New? Start here"), s.Say("Learn by playing, at your own pace."), func() {
		s.Go(to.Levels{Entry: entry}) // for Esc to lead to
		s.Go(to.Level{Entry: entry, Setup: entry.Setup(1)})
	})
	row.Value = s.Say("first lesson")
	row.Hue = view.Green
	row.Picture = describe.Picture(entry)
	row.Due = true
	return []ui.Item{row}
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

func (h *home) Advance() {
	h.demo.Advance()
	if !h.day.Equal(h.Shell.Library.Today().Time) { // a new daily game waits
		h.Enter()
		h.Shell.Redraw()
	}
}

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
	row.Hue = view.Blue
	row.Picture = describe.Picture(s.Library.Find(save.Mode))
	row.Due = true
	if len(saves) > 1 {
		row.Detail = s.Say("Saved game %d of %d. %s", h.save+1, len(saves), row.Detail)
		row.Adjustable = true
		row.Adjust = func(step int) { h.save = ui.Wrap(h.save, step, len(saves)) }
	}
	return []ui.Item{row}
}
