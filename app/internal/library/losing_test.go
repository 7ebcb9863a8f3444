package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/replay"
	"puyo64/view"
)

// Two copies of the program share a folder that sometimes cannot be reached, while a player
// wanders through both. Every position that the player made must still be in some game at the
// end, and no more games may have been ended than the player chose to end.
func TestNoProgressIsLostThatThePlayerDidNotGiveUp(t *testing.T) {
	for seed := range uint64(24) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := newWanderer(t, seed)
			for range 90 {
				w.step()
			}
			w.check()
		})
	}
}

// maxGivenUp stays below the number of unfinished games whose replays are kept.
const maxGivenUp = 8

// position is a state that a game was in after a move.
type position struct {
	mode string
	tick int
	hash uint64
}

type wanderer struct {
	t       *testing.T
	random  engine.Rand
	modes   []engine.Mode
	folder  string // where the files really are
	link    string // to the folder, which the copies go through
	broken  bool
	copies  [2]*apptest.Driver
	current int
	made    []position
	givenUp int
}

func newWanderer(t *testing.T, seed uint64) *wanderer {
	w := &wanderer{t: t, random: engine.NewRand(seed), folder: t.TempDir(), link: filepath.Join(t.TempDir(), "link")}
	for _, mode := range catalog.Modes() {
		if slices.Contains([]string{"classic", "zen", "daily", "puzzle", "sokoban"}, mode.ID) {
			mode.Group, mode.Par, mode.Demo = "", nil, nil
			w.modes = append(w.modes, mode)
		}
	}
	strangers := w.modes[0]
	strangers.ID, strangers.Name = "strangers", "A stranger's variant"
	strangers.Options = []engine.Option{{Name: "pace", Label: "Pace", Values: []string{"slow", "fast"}}}
	w.modes = append(w.modes, strangers)
	err := os.Symlink(w.folder, w.link)
	if err != nil {
		t.Skip("this system makes no links:", err)
	}
	for i := range w.copies {
		w.copies[i] = w.launch()
	}
	return w
}

// launch starts the program at its menu or in a mode. Each copy deals its own seed, as chance would.
func (w *wanderer) launch() *apptest.Driver {
	config := app.Config{Frontend: screentest.Window, Modes: w.modes, Home: filepath.Join(w.link, "home")}
	config.Seed = apptest.Seed(uint64(w.random.Intn(3)))
	if w.random.Intn(2) == 0 {
		config.Mode = w.modes[w.random.Intn(len(w.modes))].ID
	}
	return apptest.Start(w.t, config)
}

func (w *wanderer) step() {
	d := w.copies[w.current]
	d.Wait(500 * time.Millisecond)
	switch roll := w.random.Intn(24); {
	case roll < 2:
		d.Pause()
		d.Flush()
		w.current = 1 - w.current
	case roll == 2:
		w.setBroken(!w.broken)
	case roll == 3:
		w.setBroken(false) // a failure at exit is said so, and is another test's
		d.Close()
		w.copies[w.current] = w.launch()
	case d.Screen().Layout == view.Play:
		w.play(d)
	default:
		w.browse(d)
	}
}

// setBroken puts a file in the link's place, so that nothing can be read or written, or mends that.
func (w *wanderer) setBroken(broken bool) {
	for _, d := range w.copies {
		d.Flush()
	}
	err := os.Remove(w.link)
	if err == nil && broken {
		err = os.WriteFile(w.link, nil, 0o600)
	} else if err == nil {
		err = os.Symlink(w.folder, w.link)
	}
	if err != nil {
		w.t.Fatal(err)
	}
	w.broken = broken
}

func (w *wanderer) browse(d *apptest.Driver) {
	screen := d.Screen()
	if screen.Dialog != nil && screen.Field == nil { // a mode's briefing
		d.Tap(engine.KeyEnter)
		return
	}
	i := w.random.Intn(min(len(screen.Menu.Items), 1+len(w.modes)))
	if screen.Layout == view.Home && w.random.Intn(2) == 0 {
		i = 0
		d.Adjust(i, w.random.Intn(3))
	}
	label := d.Screen().Menu.Items[i].Label
	switch {
	case slices.Contains([]string{"How to play", "Records", "Share", "Make a puzzle", "Today's try"}, label):
	case label == "New game" && w.givenUp == maxGivenUp:
		d.Tap(engine.KeyEsc)
	case label == "New game":
		w.givenUp++
		d.Choose(i)
	default:
		d.Choose(i)
	}
}

func (w *wanderer) play(d *apptest.Driver) {
	mode := w.modes[slices.IndexFunc(w.modes, func(m engine.Mode) bool { return m.Name == d.Screen().Title })]
	switch roll := w.random.Intn(10); {
	case roll < 2, d.World().Progress().Status.Over():
		d.Tap(engine.KeyEsc)
	case d.DialogTitle() != "":
		d.Tap(engine.KeyEnter)
	case roll == 2 && mode.Levels != nil:
		d.Tap("r", "u")
	case roll == 2 && w.givenUp < maxGivenUp:
		w.givenUp++
		d.Tap("r", "r")
	case roll == 3 && mode.Levels != nil:
		d.Tap([]engine.Key{"n", "b"}[w.random.Intn(2)])
	case roll == 3:
		d.Point(0, view.Cell(w.random.Intn(4), 0), false)
	default:
		d.Tap([]engine.Key{engine.KeyLeft, engine.KeyRight, engine.KeyDown, engine.KeyUp}[w.random.Intn(4)])
		w.made = append(w.made, position{mode.ID, d.World().Tick(), d.World().Hash()})
	}
}

func (w *wanderer) check() {
	w.setBroken(false)
	for _, d := range w.copies {
		d.Close()
	}
	paths, _ := filepath.Glob(filepath.Join(w.folder, "home", "*", "*"))
	ended := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			w.t.Fatal(err)
		}
		game, err := replay.Verify(data, w.modes)
		if err != nil {
			w.t.Fatal(path, err)
		}
		if strings.Contains(path, "replays") && !game.Status.Over() {
			ended++
		}
		w.made = slices.DeleteFunc(w.made, func(p position) bool { return w.passesThrough(&game, p) })
	}
	if len(w.made) > 0 || ended > w.givenUp {
		w.t.Errorf("lost %+v; %d games were ended, and the player chose to end %d", w.made, ended, w.givenUp)
	}
}

func (w *wanderer) passesThrough(game *replay.Game, p position) bool {
	if game.Mode != p.mode || game.Ticks < p.tick {
		return false
	}
	mode := w.modes[slices.IndexFunc(w.modes, func(m engine.Mode) bool { return m.ID == p.mode })]
	session, err := engine.NewSession(mode, game.Setup)
	if err != nil {
		w.t.Fatal(err)
	}
	session.PlayTo(p.tick, game.Presses)
	return session.World().Hash() == p.hash
}
