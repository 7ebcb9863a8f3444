package loop_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

func config(mode string) app.Config {
	return app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: mode, Seed: apptest.Seed(7)}
}

// lastOptions starts a mode with each option at its last value, such as a duel of two people.
func lastOptions(id string) app.Config {
	c := config(id)
	c.Options = map[string]string{}
	for _, option := range c.Modes[slices.IndexFunc(c.Modes, func(m engine.Mode) bool { return m.ID == id })].Options {
		c.Options[option.Name] = option.Values[len(option.Values)-1]
	}
	return c
}

// stop is called at each screen of a tour, which is good until it returns.
type stop func(name string, screen *view.Screen)

// tour visits every kind of screen that the real app has, in every mode.
func tour(t *testing.T, visit stop) {
	home := t.TempDir()
	for _, mode := range catalog.Modes() {
		c := config(mode.ID)
		c.Home = home
		tourGame(apptest.Start(t, c), mode.ID, visit)
		if len(mode.Options) > 0 {
			tourGame(apptest.Start(t, lastOptions(mode.ID)), mode.ID+"-options", visit)
		}
	}
	menus := config("")
	menus.Home = home
	tourMenus(apptest.Start(t, menus), visit)
}

func tourGame(d *apptest.Driver, name string, visit stop) {
	defer d.Close()
	visit(name+"/start", d.Screen())
	d.Tap("h")
	visit(name+"/hint", d.Screen())
	keys := 0
	for key := range moves(200) {
		if d.Tap(key); d.Screen().Dialog != nil {
			visit(name+"/result", d.Screen())
			return
		}
		d.Ticks(20)
		if keys++; keys == 17 {
			visit(name+"/play", d.Screen())
			d.Tap("p")
			visit(name+"/pause", d.Screen())
			d.Tap("p")
		}
	}
}

// moves wanders about, and drops at every third key.
func moves(count int) iter.Seq[engine.Key] {
	return func(yield func(engine.Key) bool) {
		ways := []engine.Key{engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyRight, engine.KeyLeft, engine.KeyLeft, engine.KeyRight}
		for i := range count {
			key := ways[i%len(ways)]
			if i%3 == 2 {
				key = engine.KeySpace
			}
			if !yield(key) {
				return
			}
		}
	}
}

func tourMenus(d *apptest.Driver, visit stop) {
	enter := func(labels ...string) {
		for d.Screen().Layout != view.Home {
			d.Tap(engine.KeyEsc)
		}
		for _, label := range labels {
			d.Pick(label)
		}
		if len(labels) > 0 {
			visit("menu/"+strings.Join(labels, "/"), d.Screen())
		}
	}
	d.Ticks(900)
	for _, mode := range catalog.Modes() {
		d.MoveTo(mode.Name)
		visit("home/"+mode.ID, d.Screen())
		if mode.Levels != nil || mode.Options != nil {
			enter(mode.Name)
			enter()
		}
	}
	enter("Records")
	enter("Records", "Classic")
	enter("Records", "Latest games")
	enter("Records", "Classic", "1.")
	enter("Settings")
	enter("Settings", "64")
	enter("Settings", "64", "Flip")
	enter("How to play")
	first := d.Screen().Subtitle
	for d.Tap(engine.KeyRight); d.Screen().Subtitle != first; d.Tap(engine.KeyRight) {
		visit(fmt.Sprint("lesson/", d.Screen().Card.Title), d.Screen())
	}
}
