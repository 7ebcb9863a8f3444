package loop_test

import (
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

const board, button = scene.Board, scene.Button

func TestTheMouseWorksMenus(t *testing.T) {
	r := open(t, config(""))
	r.moveMouse(1, 1)
	r.moveMouse(r.text("Versus"))
	menu := r.app.Screen().Menu
	if menu.Items[menu.Selected].Label != "Versus" || !r.Input.Pointing {
		t.Errorf("hovering selected %q", menu.Items[menu.Selected].Label)
	}
	r.choose("Settings")
	r.click(r.arrowOf("Theme", scene.More))
	r.app.Expect("light")
	r.click(r.arrowOf("Theme", scene.Less))
	r.app.Expect("dark")
	r.click(r.text("back"))
	r.app.Expect("How to play")
}

func TestTheMouseSteersFlipsAndDrops(t *testing.T) {
	r := atRightWall(t)
	r.moveMouse(1, 1)
	r.moveMouse(r.target(board, "", 0.1))
	r.expectPair(0, false)
	r.devices.Mouse.Right = true
	r.run(2)
	r.expectPair(0, true)
	r.click(r.target(board, "", 0.9))
	r.app.Expect("Score 5")
	r.expectTile(func(t view.Tile) bool { return t.Shape == view.Number && t.At == view.Cell(4, 7) })
}

func TestKeysKeepControlWhenTheMouseIsNudged(t *testing.T) {
	r := open(t, config("tetromino"))
	r.moveMouse(1, 1)
	x, y := r.target(board, "", 0.1)
	r.moveMouse(x, y)
	r.tap(engine.KeyRight, engine.KeyRight, engine.KeyRight)
	moves := r.presses(engine.Left)
	r.moveMouse(x+6, y)
	r.expectPresses(engine.Left, moves)
	r.moveMouse(x, y+60)
	r.expectPresses(engine.Left, moves+3)
}

func TestAClickAfterARightClickLandsOnTheGhost(t *testing.T) {
	for across := 0.2; across < 0.8; across += 0.03 {
		r := open(t, config("tetromino"))
		r.moveMouse(1, 1)
		x, y := r.target(board, "", across)
		r.moveMouse(x, y)
		r.run(6)
		r.devices.Mouse.Right = true
		r.run(6)
		ghost := slices.Clone(r.app.Board().Ghost.Tiles)
		r.click(x, y)
		for _, promised := range ghost {
			r.expectTile(func(t view.Tile) bool { return t.At == promised.At })
		}
	}
}

func TestADoubleClickOnAMenuPlaysNothing(t *testing.T) {
	r := open(t, config(""))
	x, y := r.text("Classic")
	r.quickClick(x, y)
	if !r.Scene.At(x, y).OnBoard() {
		t.Fatal("the second click would miss the board")
	}
	r.click(x, y)
	r.expectPresses(engine.Drop, 0)
}

func TestTheClickThatBringsTheWindowBackDoesNothingElse(t *testing.T) {
	r := open(t, config("zen"))
	r.blurred = true
	r.run(100)
	r.blurred = false
	r.click(r.target(board, "", 0.5))
	r.expectPresses(engine.Drop, 0)
	r.click(r.target(board, "", 0.5))
	r.expectPresses(engine.Drop, 1)
}

func TestTheWheelScrollsAndKeysBringTheSelectionBack(t *testing.T) {
	r := openLevels(t, open)
	first := r.app.Screen().Menu.Items[1].Label
	r.devices.Mouse.Wheel = -5
	r.run(4)
	if r.inSight(first) {
		t.Errorf("%q is still in sight", first)
	}
	r.devices.Mouse.Wheel = 0
	r.tap(engine.KeyDown)
	r.run(30)
	r.text(first)
}

func TestADialogShieldsWhatIsBehindIt(t *testing.T) {
	r := open(t, config("classic"))
	x, y := r.target(button, engine.KeyEsc, 0.5)
	r.click(r.text("pause"))
	r.click(x, y)
	r.app.Expect("Paused")
	r.click(r.text("Resume"))
	if r.app.DialogTitle() != "" {
		t.Errorf("%q is still up", r.app.DialogTitle())
	}
}

func TestATimelineSeeks(t *testing.T) {
	r := open(t, config("classic"))
	r.lose()
	watching := config("")
	watching.Seed, watching.ReplayFile = nil, r.app.ReplayFiles()[0]
	r = open(t, watching)
	r.quickClick(r.target(scene.Timeline, "", 0.5))
	line := r.app.Screen().Timeline
	if line.At*10/line.Length != 5 {
		t.Errorf("a click halfway led to tick %d of %d", line.At, line.Length)
	}
}
