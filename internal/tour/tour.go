// Package tour walks through every screen of the real app, so that a frontend's tests can check them all.
//
// A screen that a menu leads to, by an item or by a key that it shows, is found without any change here, and so
// are the play, pause and result of a new mode. Any other needs a line in [trips].
package tour

import (
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// Stop is called at each screen of a tour, which is good until it returns.
type Stop func(name string, screen *view.Screen)

// trip is a way to screens that no menu leads to: a game with some keys played, and lost if lose is set, or a paste,
// and then keys of which each must bring up another screen.
type trip struct {
	mode  string
	play  []engine.Key
	lose  bool
	paste string
	keys  []engine.Key
}

var trips = map[string]trip{
	"solved": {mode: "learn", play: []engine.Key{engine.KeyRight}, keys: []engine.Key{engine.KeySpace, engine.KeyEsc}},
	"lesson": {mode: "learn", keys: []engine.Key{"p"}},
	"rules":  {paste: "target = 10\nrows = 9"},
	"class":  {paste: "Mina · Homework (set 4c6c2b)\n민수 · Homework (set 4c6c2b) · p64v1-99-cut"},
	"share":  {mode: "cascade", lose: true, keys: []engine.Key{"c", engine.KeyEnter}},
	"review": {mode: "cascade", lose: true, keys: []engine.Key{"v", engine.KeyEnter, "f", engine.KeySpace}},
}

// guide starts the apps of one tour.
type guide struct {
	t        *testing.T
	frontend app.Frontend
	language string
	visit    Stop
}

// Run visits every kind of screen that the app has on a frontend, in every mode, in a language.
func Run(t *testing.T, frontend app.Frontend, language string, visit Stop) {
	g := guide{t: t, frontend: frontend, language: language, visit: visit}
	newcomer := g.start(app.Config{})
	visit("newcomer", newcomer.Screen())
	newcomer.Pick(newcomer.Screen().Language.Translate("Records"))
	visit("no records", newcomer.Screen())
	home := t.TempDir() // the games leave their records and saves for the menus to show
	for _, mode := range apptest.Games() {
		tourGame(g.start(app.Config{Mode: mode.ID, Home: home, Seed: seed}), mode.ID, visit)
	}
	two := app.Config{Mode: "versus", Options: map[string]string{"rival": "human"}, Seed: seed}
	tourGame(g.start(two), "two people", visit)
	tourGame(g.start(app.Config{Mode: "classic", RulesFile: g.largestWell(), Seed: seed}), "largest well", visit)
	tourMenus(g.start(app.Config{Home: home}), visit)

	inspected := g.start(app.Config{Mode: "classic", Inspect: true, Seed: seed})
	inspected.Tap(".", ".")
	visit("inspector", inspected.Screen())
	for _, name := range slices.Sorted(maps.Keys(trips)) {
		g.take(name, trips[name])
	}
	tourDaily(g.start(app.Config{Mode: "daily"}), visit)
	tourEditor(g.start(app.Config{}), visit)
	tourPractice(g.start(app.Config{Mode: "practice", Options: map[string]string{"skill": "times"}, Seed: seed}), visit)
	g.tourTwists()
	tourClass(g.start(app.Config{Seed: seed}), visit)
	tourClimb(g.start(app.Config{Mode: "climb", Seed: seed}), visit)
	g.tourOnline()
}

var seed = apptest.Seed(7)

func (g guide) start(config app.Config) *apptest.Driver {
	config.Frontend, config.Modes, config.Language = g.frontend, catalog.Modes(), g.language
	return apptest.Start(g.t, config)
}

func (g guide) largestWell() string {
	path := filepath.Join(g.t.TempDir(), "largest.toml")
	err := os.WriteFile(path, []byte("columns = 8\nrows = 12\n[[stage]]\ngoal = 20\n[[stage]]\ngoal = 40"), 0o600)
	if err != nil {
		g.t.Fatal(err)
	}
	return path
}

func (g guide) take(name string, trip trip) {
	d := g.start(app.Config{Mode: trip.mode, Seed: seed})
	d.Tap(trip.play...)
	if trip.lose {
		lose(d)
	}
	if trip.paste != "" {
		d.Paste(trip.paste)
		g.visit(name, d.Screen())
	}
	for _, key := range trip.keys {
		before := d.Moment(0).Screen
		d.Tap(key)
		name += " " + string(key)
		await(d, name, func() bool { return d.Moment(0).Screen != before && d.Screen().Progress == nil })
		d.Ticks(60)
		g.visit(name, d.Screen())
	}
}

// await lets time pass, and background work go on, until a screen has come.
func await(d *apptest.Driver, name string, hasCome func() bool) {
	deadline := time.Now().Add(time.Minute)
	for !hasCome() {
		if time.Now().After(deadline) {
			d.T.Fatalf("%s never comes after:\n%s", name, d.Text())
		}
		time.Sleep(time.Millisecond) // the work is another goroutine's
		d.Ticks(1)
	}
}

func lose(d *apptest.Driver) {
	for d.Screen().Dialog == nil {
		d.Tap(engine.KeySpace)
		d.Ticks(60)
	}
}

// tourDaily visits the calendar after the day's try, and watches the try.
func tourDaily(d *apptest.Driver, visit Stop) {
	lose(d)
	d.Tap(engine.KeyEsc)
	d.Ticks(60)
	d.Pick(d.Screen().Language.Translate("Daily"))
	visit("calendar", d.Screen())
	d.Tap(engine.KeyEnter)
	d.Ticks(200)
	visit("viewer", d.Screen())
}

func tourEditor(d *apptest.Driver, visit Stop) {
	d.Pick(d.Screen().Language.Translate("Make a puzzle"))
	d.Tap("6", "0")
	visit("editor", d.Screen())
	d.Tap(engine.KeyTab)
	visit("editor/details", d.Screen())
}

func tourGame(d *apptest.Driver, name string, visit Stop) {
	defer d.Close()
	visit(name+"/start", d.Screen())
	d.Ticks(200)
	d.Tap("h")
	visit(name+"/hint", d.Screen())
	keys := 0
	for key := range Moves(200) {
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

// Moves wanders about, and drops at every third key.
func Moves(count int) iter.Seq[engine.Key] {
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
