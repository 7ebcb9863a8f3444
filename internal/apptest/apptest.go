// Package apptest is a frontend for tests: it drives the real app with keys and a made-up clock.
package apptest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/view"
)

// Driver is a person at the keyboard.
type Driver struct {
	*app.App
	T      testing.TB
	Config app.Config
	Now    time.Duration

	drawn *engine.World // the first player's, when a board was last looked at
}

// Seed returns a value for Config.Seed.
func Seed(n uint64) *uint64 { return &n }

// Start opens an app that is closed with the test. Without a Home it gets a new folder.
func Start(t testing.TB, config app.Config) *Driver {
	t.Helper()
	if config.Home == "" {
		config.Home = t.TempDir()
	}
	if config.Network == nil {
		config.Network = Offline{}
	}
	d := &Driver{T: t, Config: config}
	config.Modes = slices.Clone(config.Modes)
	for i, mode := range config.Modes {
		config.Modes[i].Look = func(w *engine.World, b *view.Board) {
			mode.Look(w, b)
			if w.Player() == 0 {
				d.drawn = w
			}
		}
	}
	opened, err := app.New(config)
	if err != nil {
		t.Fatal(err)
	}
	d.App = opened
	t.Cleanup(d.Close)
	return d
}

// World returns the first player's world in the game on the screen.
func (d *Driver) World() *engine.World {
	d.Screen()
	return d.drawn
}

// Reopen closes the app and opens another at the main menu, on the same files.
func (d *Driver) Reopen() *Driver {
	d.T.Helper()
	d.Close()
	old := d.Config
	return Start(d.T, app.Config{Frontend: old.Frontend, Modes: old.Modes, Home: old.Home, Now: old.Now})
}

// Ticks lets time pass, a tick at a time.
func (d *Driver) Ticks(n int) {
	for range n {
		d.Now += app.Tick
		d.Advance(d.Now)
	}
}

// Wait lets at least so much time pass.
func (d *Driver) Wait(t time.Duration) { d.Ticks(int((t + app.Tick - 1) / app.Tick)) }

// Tap presses and releases each key in turn, at a quick human pace.
func (d *Driver) Tap(keys ...engine.Key) {
	for _, key := range keys {
		d.Press(key)
		d.Release(key)
		d.Ticks(7)
	}
}

// Until lets time pass until done holds, and fails the test after ten minutes of it.
func (d *Driver) Until(done func() bool) {
	d.T.Helper()
	for deadline := d.Now + 10*time.Minute; !done(); d.Ticks(1) {
		if d.Now > deadline {
			d.T.Fatalf("waited in vain on:\n%s", d.Text())
		}
	}
}

// Await gives background work real time, a minute at most, until the screen has a text.
// The made-up clock stands still meanwhile.
func (d *Driver) Await(text string) {
	d.T.Helper()
	d.workUntil(func() bool { return strings.Contains(d.Text(), text) })
	d.Expect(text)
}

// AwaitOpened waits for a link or a file that is large enough to be opened in the background.
func (d *Driver) AwaitOpened() {
	d.workUntil(func() bool { return d.Screen().Notice != d.Screen().Language.Translate("Opening…") })
}

func (d *Driver) workUntil(done func() bool) {
	deadline := time.Now().Add(time.Minute)
	for !done() && time.Now().Before(deadline) {
		time.Sleep(time.Millisecond)
		d.Advance(d.Now)
	}
}

// Pick chooses, by keys, the first menu item whose label begins so.
func (d *Driver) Pick(label string) {
	d.T.Helper()
	d.MoveTo(label)
	d.Tap(engine.KeyEnter)
	d.PassBriefing()
}

// MoveTo selects, by keys, the first menu item whose label begins so. From the main menu it
// goes into the group that has the item.
func (d *Driver) MoveTo(label string) {
	d.T.Helper()
	hasLabel := func(item view.Item) bool { return !item.Heading && strings.HasPrefix(item.Label, label) }
	isItsGroup := func(item view.Item) bool {
		return item.Form == view.AsTile && slices.Contains(strings.Split(item.Detail, " · "), label)
	}
	if d.Screen().Layout == view.Home && d.find(hasLabel) < 0 && d.find(isItsGroup) >= 0 {
		d.moveDownTo(d.find(isItsGroup))
		d.Tap(engine.KeyEnter)
	}
	if d.find(hasLabel) < 0 {
		d.T.Fatalf("no item %q on:\n%s", label, d.Text())
	}
	d.moveDownTo(d.find(hasLabel))
}

func (d *Driver) find(wanted func(view.Item) bool) int {
	return slices.IndexFunc(d.Screen().Menu.Items, wanted)
}

func (d *Driver) moveDownTo(item int) {
	d.T.Helper()
	for taps := 0; d.Screen().Menu.Selected != item; taps++ {
		if taps > len(d.Screen().Menu.Items) {
			d.Select(item) // once a frontend has arranged the menu, Down keeps to a column
			break
		}
		d.Tap(engine.KeyDown)
	}
	if d.Screen().Menu.Selected != item {
		d.T.Fatalf("the selection does not reach item %d on:\n%s", item, d.Text())
	}
}

// Board returns the first board on the screen.
func (d *Driver) Board() *view.Board { return &d.Screen().Boards[0] }

// Panel returns the value of the first board's panel with a label, or "".
func (d *Driver) Panel(label string) string {
	for _, panel := range slices.Concat(d.Board().Left, d.Board().Right) {
		if panel.Label == label {
			return panel.Value
		}
	}
	return ""
}

// DialogTitle returns the title of the dialog on the screen, or "".
func (d *Driver) DialogTitle() string {
	dialog := d.Screen().Dialog
	if dialog != nil {
		return dialog.Title
	}
	return ""
}

// Text returns the words on the screen.
func (d *Driver) Text() string {
	s := d.Screen()
	lines := []string{s.Title, s.Subtitle, s.Notice, s.Card.Title, s.Card.Text, describeKeys(s.Keys)}
	for _, item := range s.Menu.Items {
		lines = append(lines, strings.Join([]string{item.Label, item.Note, item.Value, item.Detail}, " | "))
		if len(item.Cells) > 0 {
			lines = append(lines, describeCells(item))
		}
	}
	for _, b := range s.Boards {
		lines = append(lines, b.Title, b.Caption)
		lines = append(lines, b.Ghost.Lines...)
		for _, panel := range slices.Concat(b.Left, b.Right) {
			lines = append(lines, panel.Label+" "+panel.Value+" "+panel.Note)
		}
	}
	if s.Dialog != nil {
		lines = append(lines, s.Dialog.Title)
		lines = append(lines, s.Dialog.Lines...)
		lines = append(lines, describeKeys(s.Dialog.Keys))
	}
	if s.Timeline != nil {
		lines = append(lines, s.Timeline.Label)
	}
	return strings.Join(lines, "\n")
}

// describeCells writes a row of a table as its label, a colon and its cells.
func describeCells(item view.Item) string {
	text := item.Label + ":"
	for _, cell := range item.Cells {
		text += " " + cell.Label
	}
	return text
}

// describeKeys writes each hint as {keys label press}.
func describeKeys(hints []view.KeyHint) string {
	var text strings.Builder
	for _, hint := range hints {
		fmt.Fprintf(&text, "{%s %s %s} ", hint.Keys, hint.Label, hint.Press)
	}
	return text.String()
}

// Expect fails the test unless the screen has each of the texts.
func (d *Driver) Expect(texts ...string) {
	d.T.Helper()
	for _, text := range texts {
		if !strings.Contains(d.Text(), text) {
			d.T.Fatalf("no %q on:\n%s", text, d.Text())
		}
	}
}

// ReplayFiles returns the paths of the replays kept so far.
func (d *Driver) ReplayFiles() []string {
	d.Close()
	paths, _ := filepath.Glob(filepath.Join(d.Config.Home, "replays", "*.json"))
	return paths
}

// Replays returns the replays kept so far, and fails the test unless each verifies.
func (d *Driver) Replays() (games []replay.Game) {
	d.T.Helper()
	for _, path := range d.ReplayFiles() {
		data, err := os.ReadFile(path)
		if err != nil {
			d.T.Fatal(err)
		}
		game, err := replay.Verify(data, d.Config.Modes)
		if err != nil {
			d.T.Fatalf("%s %v", path, err)
		}
		games = append(games, game)
	}
	return games
}
