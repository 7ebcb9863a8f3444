package input

import (
	"math"
	"slices"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/scene"
)

// Distances, in the scene's units.
const (
	tremor    = 4  // a mouse that moves less has only been nudged
	slip      = 10 // a finger that moves less has tapped
	swipe     = 24
	wheelStep = 48
)

// Mouse is the mouse or the touchpad.
type Mouse struct {
	X, Y        float64
	Left, Right bool
	Wheel       float64 // above 0 when turned away from the player
}

// Finger is one touch.
type Finger struct {
	ID   int
	X, Y float64
}

// gesture is one press of a finger or of the mouse's button, until it lifts.
type gesture struct {
	Finger                // where it is now
	target   scene.Target // what it came down on
	from     Finger       // where that was, or where its last swipe ended
	strayed  bool         // it has scrolled or swiped, and so is no tap
	fingered bool
}

func (r *Reader) readMouse(mouse Mouse) (active bool) {
	last, at, under := r.mouse, Finger{X: mouse.X, Y: mouse.Y}, r.Scene.At(mouse.X, mouse.Y)
	if r.mouse = mouse; r.resting == (Mouse{}) { // where it lies when the window opens says nothing
		r.resting = mouse
	}
	moved := math.Hypot(mouse.X-r.resting.X, mouse.Y-r.resting.Y) >= tremor*r.Scene.Scale && !r.Touch
	switch {
	case mouse.Left && !last.Left:
		r.Touch, r.click = false, r.begin(at, false)
	case mouse.Left:
		r.drag(&r.click, at)
	case last.Left:
		r.lift(r.click)
	case moved:
		r.resting = mouse
		r.hover(under, at)
	}
	if mouse.Right && !last.Right && under.Role == scene.Field {
		r.tap(padKeys[under.Index][app.PadA]) // it flips or turns, whatever the keys have been bound to
	}
	if mouse.Wheel != 0 {
		r.Scene.Scroll(-mouse.Wheel * wheelStep * r.Scene.Scale)
	}
	r.Pointing = under.Role != scene.Nothing && under.Role != scene.Field
	if r.Scene.Hovered = under.Key; r.Touch {
		r.Scene.Hovered = ""
	}
	return mouse != last
}

func (r *Reader) hover(target scene.Target, at Finger) {
	switch target.Role {
	case scene.Row, scene.Less, scene.More:
		r.App.Select(target.Index)
		r.Scene.Pointed(r.App.Screen().Menu.Selected)
	case scene.Field:
		r.App.Point(target.Index, target.Place(at.X, at.Y), false)
	}
}

func (r *Reader) readFingers(fingers []Finger) {
	r.touches = slices.DeleteFunc(r.touches, func(g gesture) bool {
		lifted := !slices.ContainsFunc(fingers, func(f Finger) bool { return f.ID == g.ID })
		if lifted {
			r.lift(g)
		}
		return lifted
	})
	for _, finger := range fingers {
		if i := slices.IndexFunc(r.touches, func(g gesture) bool { return g.ID == finger.ID }); i >= 0 {
			r.drag(&r.touches[i], finger)
		} else {
			r.Touch, r.touches = true, append(r.touches, r.begin(finger, true))
		}
	}
}
