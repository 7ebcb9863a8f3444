package loop_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

// state is all that a gesture can change, but for where a piece is and which way it is turned.
type state struct {
	screen, selected int
	drops, downs     int
}

func (r *rig) state() state {
	s := state{screen: r.app.Moment(0).Screen, selected: r.app.Screen().Menu.Selected}
	if r.app.Screen().Layout == view.Play {
		s.drops, s.downs = r.presses(engine.Drop), r.presses(engine.Down)
	}
	return s
}

// settle waits until an untimed game needs the player again.
func (r *rig) settle() {
	r.run(lookTicks)
	for _, moving := r.app.Wake(); moving && r.app.Screen().Layout == view.Play; _, moving = r.app.Wake() {
		r.run(1)
	}
}

// The game has no clock, so that nothing but a gesture can change it.
func TestNoGestureActsOnAScreenOrPieceThatItDidNotBeginOn(t *testing.T) {
	var r *rig
	rapid.Check(t, func(rt *rapid.T) {
		if r == nil || r.app.Screen().Layout != view.Play || r.app.Screen().Title != "Zen" {
			r = openAt(t, config("zen"), image.Pt(195, 380), true)
		}
		r.settle()
		targets := r.Scene.Targets
		box := targets[rapid.IntRange(0, len(targets)-1).Draw(rt, "target")].Box
		x := box.X + box.W*rapid.Float64Range(0.1, 0.9).Draw(rt, "across")
		y := box.Y + box.H*rapid.Float64Range(0.1, 0.9).Draw(rt, "down")
		misuse := rapid.SampledFrom([]func(*rig, *rapid.T, float64, float64){
			tapTwice, holdAcrossAChange, cancelAStroke,
		}).Draw(rt, "misuse")
		misuse(r, rt, x, y)
	})
}

// tapTwice lets the second tap act only if the first has left the same screen and piece on show.
func tapTwice(r *rig, rt *rapid.T, x, y float64) {
	before, piece := r.state(), r.app.Moment(0).Piece
	r.quickTouch(x, y)
	r.run(rapid.IntRange(0, 8).Draw(rt, "ticks between"))
	between := r.state()
	landed := r.app.Moment(0).Piece != piece
	r.quickTouch(x, y)
	r.settle()
	after := r.state()
	changed := between.screen != before.screen
	if changed && after != between || landed && after.drops+after.downs > between.drops+between.downs {
		rt.Fatalf("it went from %+v by %+v to %+v", before, between, after)
	}
	if after.drops > before.drops+1 {
		rt.Fatalf("%d pairs were dropped", after.drops-before.drops)
	}
}

// holdAcrossAChange keeps a finger down while a key brings another piece or screen, and then moves and lifts it.
func holdAcrossAChange(r *rig, rt *rapid.T, x, y float64) {
	target := r.Scene.At(x, y)
	keys := []engine.Key{"p"}
	if target.Role != scene.Button || target.Hint.Role == view.DownKey {
		keys = append(keys, engine.KeySpace)
	}
	r.finger(1, input.Began, x, y)
	began := r.app.Moment(0)
	key := rapid.SampledFrom(keys).Draw(rt, "key")
	r.app.Press(key)
	r.app.Release(key)
	r.run(rapid.IntRange(2, 30).Draw(rt, "ticks held"))
	before, now := r.state(), r.app.Moment(0)
	dx, dy := drawStep(rt)
	r.finger(1, input.Moved, x+dx, y+dy)
	r.finger(1, input.Ended, x+dx, y+dy)
	r.settle()
	if hasPassed(began, now, target) && r.state() != before {
		rt.Fatalf("lifting from %+v changed %+v to %+v", target, before, r.state())
	}
}

func hasPassed(began, now app.Moment, target scene.Target) bool {
	return began.Screen != now.Screen || began.Piece != now.Piece && target.Role != scene.Button
}

func cancelAStroke(r *rig, rt *rapid.T, x, y float64) {
	r.finger(1, input.Began, x, y)
	dx, dy := drawStep(rt)
	r.finger(1, input.Moved, x+dx, y+dy)
	before := r.state()
	r.finger(1, input.Cancelled, x+dx, y+dy)
	r.settle()
	after := r.state()
	if after != before {
		rt.Fatalf("a cancelled touch changed %+v to %+v", before, after)
	}
}

func drawStep(rt *rapid.T) (dx, dy float64) {
	steps := rapid.SampledFrom([]float64{0, 2, -15, 15, 40})
	return steps.Draw(rt, "dx"), steps.Draw(rt, "dy")
}
