package loop_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// rig is the real app in a loop, with devices that a test sets.
type rig struct {
	*testing.T
	*loop.Loop
	app     *apptest.Driver // only to read: the loop keeps the time
	devices input.State
	blurred bool
	size    image.Point
	density float64
	cues    []sound.Cue
	redrawn image.Rectangle // by the last frame

	mutex  sync.Mutex // background work, such as Daily's par, runs the spy too
	played map[played]int
}

// sprites are shared by all rigs, for painting them is most of the cost of a test.
var sprites = art.NewLibrary(art.Dark)

type played struct {
	world  *engine.World
	action engine.Action
}

func config(mode string) app.Config {
	return app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: mode, Seed: apptest.Seed(7)}
}

func twoPeople() app.Config {
	c := config("versus")
	c.Options = map[string]string{"rival": "human"}
	return c
}

func open(t *testing.T, config app.Config) *rig { return openAt(t, config, image.Pt(960, 680), false) }

func openAt(t *testing.T, config app.Config, size image.Point, touch bool) *rig {
	r := &rig{T: t, size: size, density: 1, played: map[played]int{}}
	for i, mode := range config.Modes {
		spy := engine.System{Name: "Spy", Run: r.notePress, Changes: engine.ScoreOnly}
		config.Modes[i].Schedule = append(slices.Clone(mode.Schedule), spy)
	}
	r.app = apptest.Start(t, config)
	r.Loop = loop.New(r.app.App, func(cue sound.Cue, _ int) { r.cues = append(r.cues, cue) })
	r.Input.Touch = touch
	r.Scene.Library = sprites
	r.run(1)
	return r
}

func openPhone(t *testing.T, config app.Config) *rig {
	return openAt(t, config, image.Pt(390, 760), true)
}

// run makes so many ticks, each with its frame.
func (r *rig) run(ticks int) {
	for range ticks {
		r.Tick(&r.devices, !r.blurred)
		r.devices.Touches, r.devices.Struck = nil, nil
		r.redrawn = r.Frame(r.size, r.density)
	}
}

func (r *rig) hold(keys ...engine.Key) {
	r.devices.Down = keys
	r.run(1)
}

func (r *rig) tap(keys ...engine.Key) {
	for _, key := range keys {
		held := r.devices.Down
		r.hold(append(slices.Clone(held), key)...)
		r.hold(held...)
	}
}

// expectTile fails unless the board has a tile that is as wanted.
func (r *rig) expectTile(wanted func(view.Tile) bool) {
	r.Helper()
	if !slices.ContainsFunc(r.app.Board().Tiles, wanted) {
		r.Fatalf("no such tile among %+v", r.app.Board().Tiles)
	}
}

// pair returns the left column of a board's pair, and whether its number is on the right.
func (r *rig) pair(board int) (column int, flipped bool) {
	r.Helper()
	var number, operator view.Point
	for _, tile := range r.app.Screen().Boards[board].Tiles {
		switch {
		case tile.Style&view.Active == 0:
		case tile.Shape == view.Number:
			number = tile.At
		default:
			operator = tile.At
		}
	}
	if number == operator {
		r.Fatal("no pair is in play")
	}
	return min(number.X, operator.X) / view.Unit, number.X > operator.X
}

func (r *rig) expectPair(column int, flipped bool) {
	r.Helper()
	c, f := r.pair(0)
	if c != column || f != flipped {
		r.Fatalf("the pair is in column %d, flipped %v; want %d, %v", c, f, column, flipped)
	}
}

// text returns the middle of the topmost line of the frame that begins so.
func (r *rig) text(start string) (x, y float64) {
	r.Helper()
	middle, found := r.find(start)
	if !found {
		r.Fatalf("no %q is in sight in:\n%s", start, r.app.Text())
	}
	return float64(middle.X), float64(middle.Y)
}

func (r *rig) inSight(start string) bool {
	_, found := r.find(start)
	return found
}

func (r *rig) find(start string) (middle image.Point, found bool) {
	for _, line := range slices.Backward(r.Scene.Lines) {
		middle = line.Bounds.Min.Add(line.Bounds.Max).Div(2)
		if strings.HasPrefix(line.Text, start) && middle.In(line.Clip) {
			return middle, true
		}
	}
	return middle, false
}

// target returns a point that lies halfway down the first target of a role and a key, and a share of the way across.
func (r *rig) target(role scene.Role, key engine.Key, across float64) (x, y float64) {
	r.Helper()
	for _, target := range r.Scene.Targets {
		if target.Role == role && target.Key() == key {
			return target.Box.X + across*target.Box.W, target.Box.Y + target.Box.H/2
		}
	}
	r.Fatalf("nothing has role %d and key %q", role, key)
	return 0, 0
}

func (r *rig) moveMouse(x, y float64) {
	r.devices.Mouse.X, r.devices.Mouse.Y = x, y
	r.run(4)
}

// click and touch wait afterwards, as a player does who looks at what they have done.
func (r *rig) click(x, y float64) {
	r.quickClick(x, y)
	r.run(lookTicks)
}

func (r *rig) quickClick(x, y float64) {
	r.moveMouse(x, y)
	r.devices.Mouse.Left = true
	r.run(1)
	r.devices.Mouse.Left = false
	r.run(1)
}

// finger makes one step of the finger with an ID.
func (r *rig) finger(id int, phase input.Phase, x, y float64) {
	r.devices.Touches = append(r.devices.Touches, input.Touch{Phase: phase, ID: id, X: x, Y: y})
	r.run(1)
}

// stroke moves a finger by dx and dy over so many ticks, and lifts it.
func (r *rig) stroke(x, y, dx, dy float64, ticks int) {
	r.finger(1, input.Began, x, y)
	for i := 1; i <= ticks; i++ {
		share := float64(i) / float64(ticks)
		r.finger(1, input.Moved, x+dx*share, y+dy*share)
	}
	r.finger(1, input.Ended, x+dx, y+dy)
}

func (r *rig) touch(x, y float64) {
	r.quickTouch(x, y)
	r.run(lookTicks)
}

func (r *rig) quickTouch(x, y float64) { r.stroke(x, y, 0, 0, 3) }

// lookTicks is longer than any double tap.
const lookTicks = 30

// presses returns how often the game in play has been given an action.
func (r *rig) presses(action engine.Action) int {
	world := r.app.World()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.played[played{world, action}]
}

func (r *rig) notePress(w *engine.World) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.played[played{w, w.Action()}]++
}

func (r *rig) expectPresses(action engine.Action, want int) {
	r.Helper()
	got := r.presses(action)
	if got != want {
		r.Fatalf("%v was played %d times, want %d", action, got, want)
	}
}

// choose clicks on menu items one after another.
func (r *rig) choose(labels ...string) {
	r.Helper()
	for _, label := range labels {
		r.click(r.text(label))
	}
}

// arrowOf returns the middle of an arrow in the menu's row with a label.
func (r *rig) arrowOf(label string, arrow scene.Role) (x, y float64) {
	r.Helper()
	row := r.Scene.At(r.text(label))
	i := slices.IndexFunc(r.Scene.Targets, scene.Target{Role: arrow, Index: row.Index}.Same)
	return r.Scene.Targets[i].Box.Middle()
}

// lose drops pairs until the result comes up.
func (r *rig) lose() {
	for r.app.DialogTitle() == "" {
		r.tap(engine.KeySpace)
	}
}

// openLevels opens a long list of levels.
func openLevels(t *testing.T, open func(*testing.T, app.Config) *rig) *rig {
	c := config("sokoban")
	c.Seed = nil
	c.LevelsFile = filepath.Join(t.TempDir(), "levels.sok")
	var levels strings.Builder
	for i := range 60 {
		fmt.Fprintf(&levels, "#####\n#@$.#\n#####\nTitle: Room %c%d\n\n", 'A'+i/10, i%10)
	}
	if err := os.WriteFile(c.LevelsFile, []byte(levels.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	r := open(t, c)
	r.app.Tap(engine.KeyEsc)
	if r.app.Screen().Layout == view.Home {
		r.app.Pick("Sokoban")
	}
	r.run(lookTicks)
	return r
}
