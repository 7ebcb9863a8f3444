package loop_test

import (
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/view"
)

// atRightWall opens Classic with the pair in column 3.
func atRightWall(t *testing.T) *rig {
	r := open(t, config("classic"))
	r.tap(engine.KeyRight, engine.KeyRight, engine.KeyRight)
	r.expectPair(3, false)
	return r
}

func TestAKeyShowsInTheNextFrame(t *testing.T) {
	r := atRightWall(t)
	r.run(15)
	if !r.redrawn.Empty() {
		t.Fatal("the picture has not come to rest")
	}
	r.hold(engine.KeyLeft)
	r.expectPair(2, false)
	x, y := r.target(board, "", 0.6)
	if r.redrawn.Min.X > int(x) || r.redrawn.Min.Y > int(y) {
		t.Errorf("only %v was drawn again", r.redrawn)
	}
}

func TestAFlipDoesNotStopAHeldDirection(t *testing.T) {
	r := atRightWall(t)
	r.hold(engine.KeyLeft)
	r.tap(engine.KeyUp)
	r.expectPair(2, true)
	r.run(14)
	r.expectPair(0, true)
}

func TestAHeldDirectionMovesTheNextPairAndOutlastsATapOfTheOther(t *testing.T) {
	r := atRightWall(t)
	r.hold(engine.KeyRight)
	r.run(12)
	for range 3 {
		r.tap(engine.KeySpace)
		for len(r.app.Board().Ghost.Tiles) == 0 {
			r.run(1)
		}
		r.run(7)
		r.expectPair(3, false)
	}
	r.hold(engine.KeyRight, engine.KeyLeft)
	r.expectPair(2, false)
	r.hold(engine.KeyRight)
	r.run(3)
	r.expectPair(3, false)
}

func TestKeysStruckBetweenTwoTicksAllCountInOrder(t *testing.T) {
	r := atRightWall(t)
	r.devices.Struck = []engine.Key{engine.KeyLeft, engine.KeyLeft, engine.KeyUp, engine.KeySpace}
	r.run(30)
	r.expectTile(func(t view.Tile) bool { return t.Shape == view.Number && t.At == view.Cell(2, 7) })
}

func (r *rig) pads(pads ...input.Pad) {
	r.devices.Pads = pads
	r.run(1)
}

func (r *rig) push(buttons ...app.Button) {
	for _, button := range buttons {
		var pad input.Pad
		pad.Buttons[button] = true
		r.pads(pad)
		r.pads(input.Pad{})
	}
}

func TestAGamepadWorksTheMenuAndTheGame(t *testing.T) {
	r := open(t, config(""))
	r.push(app.PadDown, app.PadUp, app.PadA, app.PadLeft, app.PadLeft, app.PadLeft, app.PadA)
	r.expectPair(0, true)
	r.push(app.PadUp, app.PadStart)
	r.app.Expect("Score 5", "Paused")
	r.push(app.PadBack)
	r.app.Expect("Continue")
}

func TestAStickGoesOneWayAtATimeAndDoesNotFlutter(t *testing.T) {
	r := atRightWall(t)
	r.pads(input.Pad{X: -0.45})
	r.expectPair(3, false)
	for _, tilt := range []float64{0.6, 0.5, 0.6, 0.5, 0.6} {
		r.pads(input.Pad{X: -tilt, Y: 0.02 - tilt})
	}
	r.expectPair(2, false)
	r.pads() // unplugged while it was held
	r.run(20)
	r.expectPair(2, false)
	r.app.Expect("Score 0")
}

func TestTheSecondGamepadStaysTheSecondPlayersWhenTheFirstIsUnplugged(t *testing.T) {
	r := open(t, twoPeople())
	r.run(3 * engine.TicksPerSecond) // the countdown
	second := input.Pad{ID: 7}
	r.pads(input.Pad{ID: 3}, second)
	second.Buttons[app.PadA] = true
	r.pads(second)
	_, firstFlipped := r.pair(0)
	_, secondFlipped := r.pair(1)
	if firstFlipped || !secondFlipped {
		t.Errorf("flipped: the first %v, the second %v", firstFlipped, secondFlipped)
	}
}

func TestAGamepadOfAnUnknownLayoutGetsANotice(t *testing.T) {
	r := open(t, config(""))
	r.pads(input.Pad{Unknown: true})
	r.app.Expect("gamepad's layout is not known")
}
