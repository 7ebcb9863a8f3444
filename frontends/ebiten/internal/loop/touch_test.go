package loop_test

import (
	"image"
	"testing"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/internal/apptest"
	"puyo64/view"
)

func TestATapADragAndAFlickDiffer(t *testing.T) {
	type made struct{ rights, flips, drops int }
	for name, c := range map[string]struct {
		on     scene.Role
		dx, dy float64
		ticks  int
		want   made
	}{
		"a tap on the piece":         {on: scene.Piece, ticks: 3, want: made{flips: 1}},
		"a tap beside the board":     {on: scene.Beside, ticks: 3, want: made{flips: 1}},
		"a tap under the piece":      {on: board, ticks: 3, want: made{drops: 1}},
		"a finger that rests":        {on: board, ticks: 60},
		"a short flick to the right": {board, 20, 2, 3, made{rights: 1}},
		"a flick up":                 {board, 5, -60, 5, made{flips: 1}},
		"a slanting flick down":      {board, 45, 110, 6, made{drops: 1}},
		"a flick down beside":        {scene.Beside, 0, 60, 5, made{drops: 1}},
		"a slow drift down":          {board, 0, 40, 50, made{}},
	} {
		for _, mode := range []string{"zen", "tetromino"} {
			t.Run(mode+": "+name, func(t *testing.T) {
				r := openPhone(t, config(mode))
				r.run(6)
				x, y := r.target(c.on, "", 0.47)
				switch c.on {
				case scene.Beside:
					x, y = r.target(c.on, "", 0.99)
				case board:
					x, _ = r.target(scene.Piece, "", 0.52)
				}
				r.stroke(x, y, c.dx, c.dy, c.ticks)
				r.run(10)
				got := made{r.presses(engine.Right), r.presses(engine.Flip), r.presses(engine.Drop)}
				if got != c.want {
					t.Errorf("got %+v, want %+v", got, c.want)
				}
			})
		}
	}
}

func TestADragMovesThePieceAsFarAsTheFingerAndNoMore(t *testing.T) {
	for _, on := range []scene.Role{scene.Piece, scene.Beside} {
		r := openPhone(t, config("zen"))
		r.tap(engine.KeyRight, engine.KeyRight, engine.KeyRight)
		r.Input.Touch = true
		r.run(1)
		x, y := r.target(on, "", 0.9)
		r.stroke(x, y, -2*r.Scene.At(x, y).Cell(), 15, 20)
		r.run(10)
		r.expectPair(1, false)
		r.expectPresses(engine.Drop, 0)
	}
}

func TestASwipeIsOneStepHoweverLongAndWhereverItBegins(t *testing.T) {
	for _, length := range []float64{20, 100} {
		for _, across := range []float64{0.01, 0.3} {
			r := openPhone(t, config("sokoban"))
			x, y := r.target(scene.Beside, "", across)
			r.stroke(x, y, length, 5, 5)
			r.run(60)
			r.expectPresses(engine.Right, 1)
			r.expectPresses(engine.Left, 0)
		}
	}
}

func TestSwipesFollowTheKeysOfAGameThatNoFrontendKnows(t *testing.T) {
	c := config("sokoban")
	for i := range c.Modes {
		if c.Modes[i].ID != c.Mode {
			continue
		}
		look := c.Modes[i].Look
		c.Modes[i].Point = nil
		c.Modes[i].Look = func(w *engine.World, b *view.Board) {
			look(w, b)
			b.Frame = view.Grid
		}
		c.Modes[i].Controls = engine.Controls{Name: "own"}.With(engine.Bind(engine.Right, "east", "l"))
	}
	r := openPhone(t, c)
	x, y := r.target(board, "", 0.2)
	r.stroke(x, y, 60, 0, 5)
	r.run(30)
	r.expectPresses(engine.Right, 1)
}

func TestAThumbThatSwervesSteersAgain(t *testing.T) {
	r := openPhone(t, config("chase"))
	x, y := r.target(board, "", 0.5)
	r.finger(1, input.Began, x, y)
	r.finger(1, input.Moved, x+80, y)
	r.finger(1, input.Moved, x+85, y-50)
	r.run(2)
	r.expectPresses(engine.Right, 1)
	r.expectPresses(engine.Up, 1)
}

func TestInTheEditorADragPaintsAndACancelledTouchDoesNot(t *testing.T) {
	r := openPhone(t, config(""))
	r.touch(r.text("Puzzles"))
	r.touch(r.text("Make a puzzle"))
	r.touch(r.text("7"))
	sevens := func() (count int) {
		for _, tile := range r.app.Board().Tiles {
			if tile.Label == "7" && tile.At.Y == 7*view.Unit {
				count++
			}
		}
		return count
	}
	shown := r.Scene.At(r.target(board, "", 0.3))
	x, y := shown.Box.X+shown.Cell(), shown.Box.Y+7.7*shown.Cell()
	before := sevens()
	r.finger(1, input.Began, x+3*shown.Cell(), y)
	r.finger(1, input.Cancelled, x+3*shown.Cell(), y)
	if sevens() != before {
		t.Error("a cancelled touch has painted")
	}
	r.stroke(x+shown.Cell(), y, 2*shown.Cell(), 0, 10)
	if sevens() != before+3 {
		t.Errorf("a drag over three cells has painted %d", sevens()-before)
	}
}

func TestACancelledTouchEndsWithNoAction(t *testing.T) {
	r := openPhone(t, config("classic"))
	x, y := r.target(board, "", 0.5)
	r.finger(1, input.Began, x, y)
	r.finger(1, input.Cancelled, x, y)
	x, y = r.target(button, engine.KeyDown, 0.5)
	r.finger(2, input.Began, x, y)
	r.finger(2, input.Cancelled, x, y)
	r.run(120)
	r.expectPresses(engine.Drop, 0)
	r.expectPresses(engine.Down, 1)
}

func TestAGestureEndsWithItsPair(t *testing.T) {
	r := openPhone(t, config("classic"))
	x, y := r.target(board, "", 0.5)
	r.finger(1, input.Began, x, y)
	downX, downY := r.target(button, engine.KeyDown, 0.5)
	r.finger(2, input.Began, downX, downY)
	r.run(40)
	landed := r.presses(engine.Down)
	r.finger(1, input.Ended, x, y)
	r.run(120)
	r.expectPresses(engine.Drop, 0)
	r.expectPresses(engine.Down, landed)
	if r.app.Moment(0).Piece > 3 {
		t.Error("a second pair has landed")
	}
}

func TestTwoFingersOrADoubleTapDropOnePair(t *testing.T) {
	r := openPhone(t, config("zen"))
	x, y := r.target(board, "", 0.2)
	r.finger(1, input.Began, x, y)
	r.finger(2, input.Began, x+100, y)
	r.finger(1, input.Ended, x, y)
	r.finger(2, input.Ended, x+100, y)
	r.run(60)
	r.expectPresses(engine.Drop, 1)

	for i, wait := range []int{0, 4, 10} {
		x, y = r.target(board, "", 0.2+0.3*float64(i))
		r.quickTouch(x, y)
		r.run(wait)
		r.touch(x, y)
		r.expectPresses(engine.Drop, i+2)
	}
}

func TestADoubleTapOnADialogPlaysNothing(t *testing.T) {
	r := openPhone(t, config("classic"))
	r.touch(r.target(button, "p", 0.5))
	x, y := r.text("Resume")
	r.quickTouch(x, y)
	r.run(8)
	r.touch(x, y)
	r.run(120)
	r.expectPresses(engine.Drop, 0)
	r.expectPresses(engine.Flip, 0)
	if r.app.DialogTitle() != "" {
		t.Errorf("%q is still up", r.app.DialogTitle())
	}
}

func TestADialogsButtonsWaitUntilTheyCanBeSeen(t *testing.T) {
	r := open(t, config("classic"))
	r.lose()
	r.run(12)
	if len(r.Scene.Targets) > 0 {
		t.Errorf("%+v answers already", r.Scene.Targets[0])
	}
	r.run(lookTicks)
	r.touch(r.target(button, engine.KeyEsc, 0.5))
	r.app.Expect("How to play")
}

func TestTouchButtonsRepeatAndCanBeHeldTogetherAndAThumbCanSlide(t *testing.T) {
	r := openPhone(t, config("classic"))
	x, y := r.target(button, engine.KeyRight, 0.5)
	r.finger(2, input.Began, x, y)
	r.run(16)
	r.expectPair(3, false)
	r.quickTouch(r.text("Flip"))
	r.expectPair(3, true)
	x, y = r.target(button, engine.KeyLeft, 0.5)
	r.finger(2, input.Moved, x, y)
	r.run(24)
	r.expectPair(0, true)
}

func TestCommonButtonsKeepTheirPlaceAndCostlyOnesStandApart(t *testing.T) {
	for _, mode := range apptest.Games() {
		r := openPhone(t, config(mode.ID))
		for _, target := range r.Scene.Targets {
			if target.Hint.Role == view.DropKey {
				if !target.Box.Contains(350, 725) {
					t.Errorf("%s: Drop is at %v, and not under the right thumb", mode.ID, target.Box)
				}
			}
			if target.Hint.Role == view.CostlyKey && (target.Box.Bottom() > 200 || target.Holds) {
				t.Errorf("%s: %q is at %v, among the thumbs", mode.ID, target.Hint.Label, target.Box)
			}
			if target.Role == button && min(target.Box.W, target.Box.H) < 44 {
				t.Errorf("%s: %q is only %.0f by %.0f", mode.ID, target.Hint.Label, target.Box.W, target.Box.H)
			}
		}
	}
}

func TestEveryGameCanBePausedAndLeftByTouch(t *testing.T) {
	for _, mode := range apptest.Games() {
		r := openPhone(t, config(mode.ID))
		r.touch(r.target(button, "p", 0.5))
		r.app.Expect("Paused")
		r.touch(r.text("Resume"))
		r.touch(r.target(button, "p", 0.5))
		r.touch(r.text("Menu"))
		if r.app.Screen().Layout == view.Play {
			t.Errorf("%s is still on show", mode.ID)
		}
	}
}

func TestTurningThePhonePausesAndAToolbarDoesNot(t *testing.T) {
	r := openPhone(t, config("classic"))
	r.size.Y -= 56
	r.run(2)
	if r.app.DialogTitle() != "" {
		t.Errorf("a toolbar brought up %q", r.app.DialogTitle())
	}
	r.size = image.Pt(r.size.Y, r.size.X)
	r.run(1)
	r.app.Expect("Paused")
}

func TestGesturesAreTaughtAtFirstAndInThePause(t *testing.T) {
	r := openPhone(t, config("zen"))
	r.text("Drag to move")
	r.run(600)
	if r.inSight("Drag to move") {
		t.Error("the lesson never ends")
	}
	r.touch(r.target(button, "p", 0.5))
	r.text("Drag to move")
}

func TestAFingerReadsAMenusDetailsWithoutChoosing(t *testing.T) {
	r := openPhone(t, config(""))
	r.touch(r.text("Settings"))
	for _, item := range r.app.Screen().Menu.Items[2:4] {
		r.text(item.Detail[:min(len(item.Detail), 12)])
	}
}

func TestAFirstTapPreviewsALevelAndASecondPlaysIt(t *testing.T) {
	r := openLevels(t, openPhone)
	x, y := r.text(r.app.Screen().Menu.Items[3].Label)
	r.touch(x, y)
	if r.app.Screen().Layout != view.List || r.app.Screen().Menu.Selected != 3 {
		t.Fatalf("the first tap led to:\n%s", r.app.Text())
	}
	r.touch(x, y)
	if r.app.Screen().Layout != view.Play {
		t.Errorf("the second tap led to:\n%s", r.app.Text())
	}
}

func TestAFingerCanSelectARowForAButtonThatActsOnIt(t *testing.T) {
	var s scene.Scene
	options := windows["phone"]
	options.Theme = art.Dark
	s.Compose(&view.Screen{
		Layout: view.List,
		Menu:   view.Menu{Items: []view.Item{{Label: "First"}, {Label: "Second"}}},
		Keys:   []view.KeyHint{{Label: "remove", Press: "x", Role: view.CostlyKey}},
	}, options, 1)
	second := s.Targets[len(s.Targets)-1]
	if second.Index != 1 || !second.Previews {
		t.Errorf("the second row is %+v", second)
	}
}

func TestAFlungListCoastsAndATapOnlyStopsIt(t *testing.T) {
	r := openLevels(t, openPhone)
	x, y := r.text(r.app.Screen().Menu.Items[4].Label)
	r.stroke(x, y, 0, -100, 5)
	lifted := r.Scene.At(x, y).Index
	r.run(10)
	r.touch(x, y)
	stopped := r.Scene.At(x, y).Index
	r.run(30)
	if stopped < lifted+2 || r.Scene.At(x, y).Index != stopped || r.app.Screen().Menu.Selected != 0 {
		t.Errorf("it was let go at row %d and caught at %d:\n%s", lifted, stopped, r.app.Text())
	}
}

func TestTheControlsFollowWhatThePlayerUses(t *testing.T) {
	r := open(t, config("classic"))
	r.touch(5, 5)
	r.text("Flip")
	r.tap(engine.KeyLeft)
	r.text("Space")
}
