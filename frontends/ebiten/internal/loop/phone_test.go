package loop_test

import (
	"image"
	"testing"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

var upright, sideways = image.Pt(360, 640), image.Pt(640, 360)

func TestOnAPhoneALessonsWellHasMostOfTheHeightAndFewButtons(t *testing.T) {
	for _, language := range []string{"en", "ko"} {
		for level := 1; level <= 15; level++ {
			c := config("learn")
			c.Level, c.Language = level, language
			r := openAt(t, c, upright, true)
			well := r.Scene.At(r.target(board, "", 0.5)).Cell() * float64(r.app.Board().Rows)
			buttons := 0
			for _, target := range r.Scene.Targets {
				if target.Role == button {
					buttons++
				}
			}
			if well < 0.6*float64(upright.Y) || buttons > 7 {
				t.Errorf("lesson %d in %s has a well of %.0f and %d buttons", level, language, well, buttons)
			}
		}
	}
}

func TestThePauseHasTheButtonsThatAPhoneLeavesOut(t *testing.T) {
	r := openAt(t, config("learn"), upright, true)
	r.touch(r.target(button, "p", 0.5))
	r.text("Restart")
	r.text("Redo")
	r.touch(r.target(button, "n", 0.5))
	r.app.Expect("Flip the pair")
	if r.app.DialogTitle() != "" {
		t.Errorf("the next lesson is under %q", r.app.DialogTitle())
	}
}

func TestOnAPhoneYourOwnWellInVersusIsLarge(t *testing.T) {
	for size, least := range map[image.Point]float64{upright: 36, sideways: 32} {
		r := openAt(t, config("versus"), size, true)
		cell := r.Scene.At(r.target(board, "", 0.5)).Cell()
		if cell < least {
			t.Errorf("at %v its cells are %.0f", size, cell)
		}
		r.text(r.app.Screen().Boards[1].Title)
	}
}

func TestTheGesturesThatTheFirstLessonActsOutSolveIt(t *testing.T) {
	r := openAt(t, config(""), upright, true)
	r.touch(r.text("New? Start here"))
	cell := r.Scene.At(r.target(board, "", 0.5)).Cell()
	for _, gesture := range []struct {
		lead   view.KeyRole
		dx, dy float64
	}{{view.RightKey, cell, 0}, {view.DropKey, 0, 2.5 * cell}} {
		if r.app.Board().Lead != gesture.lead {
			t.Fatalf("the lesson leads to %v, want %v", r.app.Board().Lead, gesture.lead)
		}
		x, y := r.target(scene.Piece, "", 0.5)
		r.stroke(x, y+cell, gesture.dx, gesture.dy, 24)
		r.run(lookTicks)
	}
	r.run(4 * lookTicks)
	r.app.Expect("Solved!")
}

func TestCardsAreSwiped(t *testing.T) {
	r := openAt(t, config(""), upright, true)
	r.touch(r.text("Learn to play"))
	r.touch(r.text("How to play"))
	for _, swipe := range []struct {
		dx, dy float64
		want   string
	}{{-90, 10, "2 of"}, {-90, 0, "3 of"}, {90, 0, "2 of"}, {-10, 0, "2 of"}, {-20, 90, "2 of"}} {
		r.stroke(180, 300, swipe.dx, swipe.dy, 6)
		r.run(lookTicks)
		r.app.Expect("· " + swipe.want)
	}
}

func TestTheArrowsFollowTheTilesAsTheyAreDrawn(t *testing.T) {
	r := open(t, config(""))
	place := func() image.Point { return r.Scene.Places[r.app.Screen().Menu.Selected] }
	first := place()
	r.tap(engine.KeyRight)
	second := place()
	r.tap(engine.KeyDown)
	if second.Y != first.Y || second.X <= first.X || place().Y <= second.Y {
		t.Errorf("Right and Down lead from %v to %v and %v", first, second, place())
	}
}
