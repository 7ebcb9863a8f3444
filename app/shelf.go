package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
)

// shelved is a mode, with what the player has chosen for it in this run.
type shelved struct {
	engine.Mode
	options map[string]string
	rules   string
	levels  []engine.Level // nil until they are needed
}

func (a *App) shelved(id string) *shelved {
	for _, game := range a.shelf {
		if game.ID == id {
			return game
		}
	}
	return nil
}

func (g *shelved) levelList() []engine.Level {
	if g.levels == nil && g.Levels != nil {
		g.levels, _ = g.Levels(nil) // enginetest.Check sees to it that the built-in ones load
	}
	return g.levels
}

// setup returns the setup for a level, or for a game without levels if that is 0.
func (g *shelved) setup(level int) engine.Setup {
	setup := engine.Setup{Options: maps.Clone(g.options), Text: g.rules, Level: level}
	if level > 0 {
		setup.Text = g.levelList()[level-1].Text
	}
	return setup
}

// neighbour finds the nearest level that can be played, going by step. A game that was
// continued from another collection has none.
func (g *shelved) neighbour(from engine.Setup, step int) (engine.Setup, bool) {
	levels := g.levelList()
	if from.Level < 1 || from.Level > len(levels) || levels[from.Level-1].Text != from.Text {
		return from, false
	}
	for n := from.Level + step; n >= 1 && n <= len(levels); n += step {
		if levels[n-1].Err == nil {
			return g.setup(n), true
		}
	}
	return from, false
}

// seedLimit keeps a seed short enough to read off the screen and type.
const seedLimit = 1_000_000_000

func dateSeed(t time.Time) uint64 {
	year, month, day := t.UTC().Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// start seeds and shows a new game.
func (a *App) start(game *shelved, setup engine.Setup) error {
	now := a.config.Now()
	switch {
	case a.config.Seed != nil:
		setup.Seed = *a.config.Seed
	case game.Daily:
		setup.Seed = dateSeed(now)
		a.store.Refresh() // another copy may have had the first try
	default:
		setup.Seed = rand.Uint64N(seedLimit)
	}
	session, err := engine.NewSession(game.Mode, setup)
	if err != nil {
		return err
	}
	a.show(a.newPlay(game, session, replay.Label{
		ID:       fmt.Sprintf("%s-%s-%06x", now.UTC().Format("20060102-150405"), game.ID, rand.Uint32N(1<<24)),
		Mode:     game.ID,
		Practice: game.Daily && (setup.Seed != dateSeed(now) || a.store.Tried(game.ID, setup.Seed)),
	}))
	return nil
}

func (a *App) startOrNotify(game *shelved, setup engine.Setup) {
	if err := a.start(game, setup); err != nil {
		a.notify(err.Error())
	}
}

// resume shows a saved game, paused, as far as any copy of the program has played it.
func (a *App) resume(id string) {
	a.store.Refresh()
	saves := a.saves()
	i := slices.IndexFunc(saves, func(save replay.Game) bool { return save.ID == id })
	if i < 0 {
		a.toMainMenu()
		a.notify("That game has since been ended in another window or terminal")
		return
	}
	game := a.shelved(saves[i].Mode)
	session, err := saves[i].Play(game.Mode)
	if err != nil {
		a.store.Reject(saves[i], err)
		a.toMainMenu()
		return
	}
	p := a.newPlay(game, session, saves[i].Label)
	p.saved = p.progress()
	if session.Status() == components.Playing {
		p.setPaused(true)
	}
	a.show(p)
}

// saves returns the saved games that this program can continue, the latest first.
func (a *App) saves() []replay.Game {
	return slices.DeleteFunc(slices.Clone(a.store.Saves()), func(g replay.Game) bool { return a.shelved(g.Mode) == nil })
}

// show puts a game straight above the main menu, which is where Esc leads.
func (a *App) show(p *play) {
	a.stack = a.stack[:1]
	a.open(p)
}

func (a *App) toMainMenu() {
	a.stack = append(a.stack[:0], a.newHome())
	a.entered()
}
