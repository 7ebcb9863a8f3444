package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/systems"
)

var (
	terminal = app.Frontend{}
	window   = app.Frontend{Window: true}
)

const (
	left  = engine.KeyLeft
	right = engine.KeyRight
	up    = engine.KeyUp
	down  = engine.KeyDown
	space = engine.KeySpace
	enter = engine.KeyEnter
	esc   = engine.KeyEsc
)

// table is a driver that knows the game of 64.
type table struct{ *apptest.Driver }

// sit opens the app on every built-in mode.
func sit(t *testing.T, config app.Config) *table {
	t.Helper()
	config.Modes = catalog.Modes()
	return &table{apptest.Start(t, config)}
}

// classic opens Classic with the first pair against the left wall.
func classic(t *testing.T, frontend app.Frontend) *table {
	t.Helper()
	tab := sit(t, app.Config{Frontend: frontend, Mode: "classic", Seed: apptest.Seed(1)})
	for tab.column() != 0 {
		tab.Tap(left)
	}
	return tab
}

// again closes the app and opens another on the same files.
func (tab *table) again(t *testing.T, config app.Config) *table {
	t.Helper()
	tab.Close()
	config.Home = tab.Config.Home
	return sit(t, config)
}

func (tab *table) pair() systems.Pair {
	tab.T.Helper()
	pair, ok := systems.PairOf(tab.World())
	if !ok {
		tab.T.Fatal("no pair is in play")
	}
	return pair
}

func (tab *table) column() int { return tab.pair().At().Column }

func (tab *table) landed() int { return engine.The(tab.World(), components.Tally).Landed }

func (tab *table) well() components.WellData { return *engine.The(tab.World(), components.Well) }

var keyFor = map[engine.Action]engine.Key{engine.Left: left, engine.Right: right, engine.Flip: up, engine.Down: down, engine.Drop: space}

// playWell presses the keys that a bot would, until done holds.
func (tab *table) playWell(done func() bool) {
	tab.T.Helper()
	pilot := bot.Bot(bot.Preview).Pilot(bot.Pace{Press: 3, Pair: 9})
	tab.Until(func() bool {
		if done() {
			return true
		}
		key, ok := keyFor[pilot(tab.World())]
		if tab.Screen().Dialog != nil {
			key, ok = enter, true
		}
		if ok {
			tab.Press(key)
			tab.Release(key)
		}
		return false
	})
}

// lose drops every pair where it appears, and waits until the result takes keys.
func (tab *table) lose() {
	tab.T.Helper()
	tab.Until(func() bool {
		switch tab.DialogTitle() {
		case "":
			tab.Tap("1", space)
		case "Game over":
		default:
			tab.Tap(enter)
		}
		return tab.DialogTitle() == "Game over"
	})
	tab.Wait(time.Second)
}

func writeFile(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
