package app

import (
	"runtime"
	"slices"
	"strconv"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/view"
)

// canExit is false in a browser, where the player closes the tab instead.
const canExit = runtime.GOOS != "js"

// home is the main menu.
type home struct {
	menu
	demo
	save    int              // which of the saved games Continue offers
	modeFor map[int]*shelved // by item
}

func (a *App) newHome() *home {
	h := &home{demo: a.newDemo()}
	h.menu = menu{app: a, build: h.list}
	return h
}

func (h *home) list() (items []item) {
	a := h.menu.app
	if saves := a.saves(); len(saves) > 0 {
		items = append(items, h.continueItem(saves))
	}
	h.modeFor = map[int]*shelved{}
	newcomer, group := a.store.Records().Games == 0, ""
	for _, game := range a.shelf {
		if game.Group != group {
			items, group = append(items, heading(game.Group)), game.Group
		}
		entry := link(game.Name, game.Summary, func() { a.openMode(game) })
		if game.Tutorial && newcomer {
			entry.Note = "← new? start here"
		}
		if game.rules != "" {
			entry.Note = "your rules"
		}
		h.modeFor[len(items)] = game
		items = append(items, entry)
	}
	items = append(items, heading(""))
	if cards := a.lessonCards(); len(cards) > 0 {
		items = append(items, link("How to play", "The rules, in pictures.", func() { a.open(&lessons{app: a, cards: cards}) }))
	}
	return append(items,
		link("Records", "Best results and replays.", func() { a.open(a.recordsMenu()) }),
		link("Settings", "Theme, sound, motion and keys.", func() { a.open(a.settingsMenu()) }),
	)
}

func (h *home) continueItem(saves []replay.Game) item {
	a := h.menu.app
	h.save = min(h.save, len(saves)-1)
	save := saves[h.save]
	entry := link("Continue", "Go on from where you left off.", func() { a.resume(save.ID) })
	entry.Value = a.shelved(save.Mode).Name
	switch {
	case save.Setup.Level > 0:
		entry.Value += " " + strconv.Itoa(save.Setup.Level)
	case save.Setup.Text != "":
		entry.Value += ", own rules"
	case save.Practice:
		entry.Value += " practice"
	}
	if len(saves) > 1 {
		entry.Adjustable, entry.adjust = true, func(step int) { h.save = cycled(h.save, step, len(saves)) }
	}
	return entry
}

func (h *home) press(key engine.Key) {
	if key == engine.KeyEsc {
		h.menu.app.done = canExit
		return
	}
	h.menu.press(key)
}

func (h *home) draw(s *view.Screen) {
	a := h.menu.app
	h.menu.draw(s)
	s.Layout, s.Title, s.Boards = view.Home, "64 PuyoPuyo", h.demoBoards()
	game := h.modeFor[h.selected]
	if game == nil {
		game = a.shelf[0]
	}
	keys := a.keymap(game.Controls)
	keys.Bindings = slices.DeleteFunc(keys.Bindings, func(b engine.Binding) bool { return b.Action > engine.Pause })
	s.Keys = append(a.controlHints(&keys, false), a.keyHint(engine.KeyEnter, "start"))
	if canExit {
		s.Keys = append(s.Keys, a.keyHint(engine.KeyEsc, "exit"))
	}
}

// openMode starts a game, or asks for what it needs first.
func (a *App) openMode(game *shelved) {
	for _, save := range a.saves() { // a new try would end the one that counts
		if game.Daily && save.Mode == game.ID && !save.Practice && save.Setup.Seed == dateSeed(a.config.Now()) {
			a.resume(save.ID)
			return
		}
	}
	if len(game.Options) > 0 {
		a.open(a.optionsMenu(game))
	} else {
		a.openLevels(game)
	}
}

func (a *App) optionsMenu(game *shelved) *menu {
	return &menu{app: a, title: game.Name, subtitle: game.Summary, build: func() []item {
		items := []item{link("Play", "", func() { a.openLevels(game) })}
		for _, option := range game.Options {
			value := game.options[option.Name]
			items = append(items, dial(option.Label, value, "", func(step int) {
				game.options[option.Name] = option.Values[cycled(slices.Index(option.Values, value), step, len(option.Values))]
			}))
		}
		return items
	}}
}
