package loop_test

import (
	"testing"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/internal/catalog"
	"puyo64/view"
)

const field, button = scene.Field, scene.Button

func TestTheMouseWorksMenus(t *testing.T) {
	r := open(t, config(""))
	r.moveMouse(1, 1)
	r.moveMouse(r.text("Zen"))
	if menu := r.app.Screen().Menu; menu.Items[menu.Selected].Label != "Zen" || !r.Input.Pointing {
		t.Errorf("hovering selected %q", menu.Items[menu.Selected].Label)
	}
	r.click(r.text("Settings"))
	r.click(r.target(scene.More, "", 0.5))
	r.app.Expect("light")
	r.click(r.target(scene.Less, "", 0.5))
	r.app.Expect("dark")
	r.click(r.text("back"))
	r.app.Expect("How to play")
}

func TestTheMouseSteersFlipsAndDrops(t *testing.T) {
	r := atRightWall(t)
	r.moveMouse(1, 1)
	r.moveMouse(r.target(field, "", 0.1))
	r.expectPair(0, false)
	r.tap(engine.KeyRight)
	r.moveMouse(r.devices.Mouse.X+1, r.devices.Mouse.Y) // a knock on the desk
	r.expectPair(1, false)
	r.devices.Mouse.Right = true
	r.run(2)
	r.expectPair(1, true)
	r.click(r.target(field, "", 0.9))
	r.run(6)
	r.app.Expect("Score 5")
	r.tile(func(t view.Tile) bool { return t.Shape == view.Number && t.At == view.Cell(4, 7) })
}

func TestTheWheelScrollsAndKeysBringTheSelectionBack(t *testing.T) {
	r := open(t, config(""))
	r.size.Y, r.devices.Mouse.Wheel = 400, -5
	r.run(4)
	r.text("Settings")
	r.devices.Mouse.Wheel = 0
	r.tap(engine.KeyDown)
	r.run(30)
	r.text(catalog.Modes()[1].Name)
}

func TestADialogShieldsWhatIsBehindIt(t *testing.T) {
	r := open(t, config("classic"))
	x, y := r.target(button, engine.KeyEsc, 0.5)
	r.click(r.text("pause"))
	r.click(x, y)
	r.app.Expect("Paused")
	r.run(20)
	r.click(r.text("Resume"))
	if title := r.app.DialogTitle(); title != "" {
		t.Errorf("%q is still up", title)
	}
}

func TestAFingerAimsAndDropsWhenItLifts(t *testing.T) {
	r := openPhone(t, config("classic"))
	r.finger(r.target(field, "", 0.9))
	r.finger(r.target(field, "", 0.1))
	r.run(8)
	r.expectPair(0, false)
	r.finger(1, 1) // off the board, which cancels
	r.lift()
	r.run(8)
	r.app.Expect("Score 0")
	r.touch(r.target(field, "", 0.1))
	r.run(8)
	r.app.Expect("Score 5")
}

func TestTouchButtonsRepeatAndCanBeHeldTogether(t *testing.T) {
	r := openPhone(t, config("classic"))
	r.finger(r.target(button, engine.KeyRight, 0.5))
	r.run(16)
	r.expectPair(3, false)
	second := r.devices.Fingers[0]
	second.ID++
	second.X, second.Y = r.text("Flip")
	r.devices.Fingers = append(r.devices.Fingers, second)
	r.run(5)
	r.expectPair(3, true)
}

func TestEveryGameCanBePausedAndLeftByTouchWithLargeButtons(t *testing.T) {
	for _, mode := range catalog.Modes() {
		r := openPhone(t, config(mode.ID))
		for _, target := range r.Scene.Targets {
			if min(target.Box.W, target.Box.H) < 44 {
				t.Errorf("%s: %q is only %.0f by %.0f", mode.ID, target.Key, target.Box.W, target.Box.H)
			}
		}
		r.touch(r.target(button, "p", 0.5))
		r.app.Expect("Paused")
		r.touch(r.target(button, "p", 0.5))
		r.touch(r.target(button, engine.KeyEsc, 0.5))
		r.app.Expect("How to play")
	}
}

func TestASwipeOnAMapIsADirection(t *testing.T) {
	r := openPhone(t, config("sokoban"))
	walker := func() view.Point { return r.tile(func(t view.Tile) bool { return t.Shape == view.Walker }).At }
	want := walker()
	want.X += view.Unit
	x, y := r.target(field, "", 0.7)
	r.finger(x, y)
	r.finger(x+30, y+5)
	r.lift()
	if r.run(60); walker() != want {
		t.Errorf("the walker is at %v, want %v", walker(), want)
	}
}

func TestDraggingAMenuScrollsItAndChoosesNothing(t *testing.T) {
	r := openPhone(t, config(""))
	x, y := r.text("Daily")
	r.finger(x, y)
	r.finger(x, y-300)
	r.lift()
	r.touch(r.text("Settings"))
	r.app.Expect("Reduced motion")
}

func TestATimelineSeeks(t *testing.T) {
	r := open(t, config("classic"))
	for r.app.DialogTitle() == "" {
		r.tap(engine.KeySpace)
	}
	watching := config("")
	watching.Seed, watching.ReplayFile = nil, r.app.ReplayFiles()[0]
	r = open(t, watching)
	r.click(r.target(scene.Timeline, "", 0.5))
	if line := r.app.Screen().Timeline; line.At*10/line.Length != 5 {
		t.Errorf("a click halfway led to tick %d of %d", line.At, line.Length)
	}
}

func TestTheControlsFollowWhatThePlayerUses(t *testing.T) {
	r := open(t, config("classic"))
	r.touch(5, 5)
	r.text("Flip")
	r.tap(engine.KeyLeft)
	r.text("Space")
}
