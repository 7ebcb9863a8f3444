package loop_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/internal/apptest"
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
}

func open(t *testing.T, config app.Config) *rig {
	r := &rig{T: t, app: apptest.Start(t, config), size: image.Pt(960, 680), density: 1}
	r.Loop = loop.New(r.app.App, func(cue sound.Cue, _ int) { r.cues = append(r.cues, cue) })
	r.run(1)
	return r
}

func openPhone(t *testing.T, config app.Config) *rig {
	r := open(t, config)
	r.size, r.Input.Touch = image.Pt(390, 760), true
	r.run(1)
	return r
}

// run makes so many ticks, each with its frame.
func (r *rig) run(ticks int) {
	for range ticks {
		r.Tick(&r.devices, !r.blurred)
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

// tile returns the first tile that is as wanted.
func (r *rig) tile(wanted func(view.Tile) bool) view.Tile {
	r.Helper()
	i := slices.IndexFunc(r.app.Board().Tiles, wanted)
	if i < 0 {
		r.Fatalf("no such tile among %+v", r.app.Board().Tiles)
	}
	return r.app.Board().Tiles[i]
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
	if c, f := r.pair(0); c != column || f != flipped {
		r.Fatalf("the pair is in column %d, flipped %v; want %d, %v", c, f, column, flipped)
	}
}

// text returns the middle of the topmost line of the frame that begins so.
func (r *rig) text(start string) (x, y float64) {
	r.Helper()
	for _, line := range slices.Backward(r.Scene.Lines) {
		if middle := line.Bounds.Min.Add(line.Bounds.Max).Div(2); strings.HasPrefix(line.Text, start) && middle.In(line.Clip) {
			return float64(middle.X), float64(middle.Y)
		}
	}
	r.Fatalf("no %q is in sight", start)
	return 0, 0
}

// target returns a point that lies halfway down the first target of a role and a key, and a share of the way across.
func (r *rig) target(role scene.Role, key engine.Key, across float64) (x, y float64) {
	r.Helper()
	for _, target := range r.Scene.Targets {
		if target.Role == role && target.Key == key {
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

func (r *rig) click(x, y float64) {
	r.moveMouse(x, y)
	r.devices.Mouse.Left = true
	r.run(1)
	r.devices.Mouse.Left = false
	r.run(1)
}

func (r *rig) finger(x, y float64) {
	r.devices.Fingers = []input.Finger{{ID: 1, X: x, Y: y}}
	r.run(1)
}

func (r *rig) lift() {
	r.devices.Fingers = nil
	r.run(1)
}

func (r *rig) touch(x, y float64) {
	r.finger(x, y)
	r.lift()
}
