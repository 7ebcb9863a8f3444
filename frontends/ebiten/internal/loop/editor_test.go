package loop_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

// boardTarget returns the board that is on show.
func (r *rig) boardTarget() scene.Target {
	return r.Scene.At(r.target(scene.Board, "", 0.5))
}

// awaitSolver gives the editor's background work real time.
func (r *rig) awaitSolver() {
	for strings.Contains(r.app.Text(), "Checking") {
		time.Sleep(time.Millisecond)
		r.run(1)
	}
}

func TestTheEditorTakesQuickTapsAndDragsOnABoardThatKeepsStill(t *testing.T) {
	for _, size := range []image.Point{{390, 720}, {375, 548}, {720, 360}} {
		r := openAt(t, config(""), size, true)
		r.app.Pick("Make a puzzle")
		r.run(40)
		box := r.boardTarget().Box
		cell := (box.H - box.W) / float64(r.app.Board().Rows-r.app.Board().Columns)
		inset := (box.W-cell*float64(r.app.Board().Columns))/2 + cell/2
		at := func(column, row float64) (x, y float64) { return box.X + inset + column*cell, box.Y + inset + row*cell }

		r.quickTouch(at(3, 9))
		r.quickTouch(at(3, 9))
		x, y := at(1, 3)
		r.stroke(x, y, 2*cell, 0, 20)
		r.awaitSolver()
		painted := 0
		for _, tile := range r.app.Board().Tiles {
			if tile.Shape == view.Number && tile.Label == "44" {
				painted++
			}
		}
		if painted != 4 {
			t.Errorf("at %v, %d blocks are 44, want the typed one and three painted", size, painted)
		}

		r.quickTouch(at(0, 10))
		r.quickTouch(at(3, 9)) // 64 cannot stand, which takes the most words to say
		r.awaitSolver()
		r.touch(r.text("Share"))
		if now := r.boardTarget().Box; now != box {
			t.Errorf("at %v the board has moved from %v to %v", size, box, now)
		}
	}
}
