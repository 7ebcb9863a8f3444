package loop_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

func config(mode string) app.Config {
	return app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: mode, Seed: apptest.Seed(7)}
}

func twoPeople() app.Config {
	c := config("versus")
	c.Options = map[string]string{"rival": "human"}
	return c
}

// stop is called at each screen of a tour, which is good until it returns.
type stop func(name string, screen *view.Screen)

// tour visits every kind of screen that the real app has, in every mode, in a language.
func tour(t *testing.T, language string, visit stop) {
	home := t.TempDir()
	start := func(c app.Config) *apptest.Driver {
		c.Home, c.Language = home, language
		return apptest.Start(t, c)
	}
	for _, mode := range catalog.Modes() {
		tourGame(start(config(mode.ID)), mode.ID, visit)
	}
	tourGame(start(twoPeople()), "two people", visit)
	tourMenus(start(config("")), visit)

	inspected := config("classic")
	inspected.Inspect = true
	d := start(inspected)
	d.Tap(".", ".")
	visit("inspector", d.Screen())
	home = t.TempDir() // with no game to resume
	tourAfterAGame(t, start(config("cascade")), visit)
	tourDaily(start, visit)
	tourEditor(start(config("")), visit)
}

// tourDaily visits the calendar after the day's try, and watches the try. A seed would lead past the calendar.
func tourDaily(start func(app.Config) *apptest.Driver, visit stop) {
	c := config("daily")
	c.Seed = nil
	d := start(c)
	for d.Screen().Dialog == nil {
		d.Tap(engine.KeySpace)
		d.Ticks(60)
	}
	d.Tap(engine.KeyEsc)
	d.Ticks(60)
	d.Pick(d.Screen().Language.Translate("Daily"))
	visit("calendar", d.Screen())
	d.Tap(engine.KeyEnter)
	d.Ticks(200)
	visit("viewer", d.Screen())
}

func tourEditor(d *apptest.Driver, visit stop) {
	d.Pick(d.Screen().Language.Translate("Make a puzzle"))
	d.Tap("6", "0")
	visit("editor", d.Screen())
	d.Tap(engine.KeyTab)
	visit("editor/details", d.Screen())
}

// tourAfterAGame visits what a result leads to.
func tourAfterAGame(t *testing.T, d *apptest.Driver, visit stop) {
	for d.Screen().Dialog == nil {
		d.Tap(engine.KeySpace)
		d.Ticks(60)
	}
	for _, step := range []struct {
		key  engine.Key
		name string
	}{
		{"c", "share"}, {engine.KeyEnter, "link"}, {engine.KeyEsc, "share"}, {engine.KeyEsc, "result"},
		{"v", "review"}, {engine.KeyEnter, "mistake"}, {"f", "retry"}, {engine.KeySpace, "verdict"},
	} {
		before := d.Moment(0).Screen
		d.Tap(step.key)
		deadline := time.Now().Add(time.Minute)
		for d.Moment(0).Screen == before || d.Screen().Progress != nil {
			if time.Now().After(deadline) {
				t.Fatalf("%q does not lead to the %s", step.key, step.name)
			}
			time.Sleep(time.Millisecond) // the work is another goroutine's
			d.Ticks(1)
		}
		d.Ticks(60)
		visit(step.name, d.Screen())
	}
}

func tourGame(d *apptest.Driver, name string, visit stop) {
	defer d.Close()
	visit(name+"/start", d.Screen())
	d.Ticks(200)
	d.Tap("h")
	visit(name+"/hint", d.Screen())
	keys := 0
	for key := range moves(200) {
		d.Tap(key)
		if d.Screen().Dialog != nil {
			visit(name+"/result", d.Screen())
			return
		}
		d.Ticks(20)
		keys++
		if keys == 17 {
			visit(name+"/play", d.Screen())
			d.Tap("p")
			visit(name+"/pause", d.Screen())
			d.Tap("p")
		}
	}
}

// moves wanders about, and drops at every third key.
func moves(count int) iter.Seq[engine.Key] {
	left, right := engine.KeyLeft, engine.KeyRight
	ways := []engine.Key{left, right, engine.KeyUp, right, left, left, right}
	return func(yield func(engine.Key) bool) {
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

// tourMenus opens whatever the menus lead to, and each title once.
func tourMenus(d *apptest.Driver, visit stop) {
	d.Ticks(900)
	visit("home", d.Screen())
	seen := map[string]bool{}
	for paths := pathsFrom(nil, d.Screen()); len(paths) > 0; paths = paths[1:] {
		follow(d, paths[0])
		screen := d.Screen()
		name := fmt.Sprint("menu/", screen.Layout, " ", screen.Title)
		if screen.Dialog != nil {
			name += "/" + screen.Dialog.Title
		}
		if seen[name] {
			continue
		}
		seen[name] = true
		visit(name, screen)
		paths = append(paths, pathsFrom(paths[0], screen)...)
		if screen.Layout == view.Lesson {
			tourLessons(d, visit)
		}
	}
}

// pathsFrom returns the ways on from a menu. In a long list the first few stand for all.
func pathsFrom(path []int, screen *view.Screen) (paths [][]int) {
	items := screen.Menu.Items
	if len(items) > 24 {
		items = items[:3]
	}
	for i, item := range items {
		if !item.Heading && !item.Adjustable && screen.Dialog == nil {
			paths = append(paths, append(slices.Clone(path), i))
		}
	}
	return paths
}

func follow(d *apptest.Driver, path []int) {
	for d.Screen().Layout != view.Home || d.Screen().Dialog != nil {
		d.Tap(engine.KeyEsc)
	}
	for _, item := range path {
		d.Choose(item)
	}
}

func tourLessons(d *apptest.Driver, visit stop) {
	seen := map[string]bool{}
	for d.Screen().Layout == view.Lesson && !seen[d.Screen().Subtitle] {
		seen[d.Screen().Subtitle] = true
		visit("lesson/"+d.Screen().Card.Title, d.Screen())
		d.Tap(engine.KeyRight)
	}
}
