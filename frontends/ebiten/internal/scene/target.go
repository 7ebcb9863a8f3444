package scene

import (
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// Role is what a part of the frame does for a pointer.
type Role uint8

// The roles.
const (
	Nothing  Role = iota
	Button        // presses Key
	Row           // is the menu item at Index
	Less          // turns that item's value down
	More          // or up
	Field         // is the board at Index
	Timeline      // is a replay of Index ticks
)

// Target is a part of the frame that answers a pointer.
type Target struct {
	Role   Role
	Key    engine.Key
	Index  int
	Box    rect // in device pixels
	Swipes bool // a field on which a stroke is a direction, rather than a place
	Holds  bool // a button that is down for as long as it is touched, as a game's controls are

	origin rect // a field's first cell, or a timeline's track
}

// Place returns the point of a Field that lies under a device pixel.
func (t Target) Place(x, y float64) view.Point {
	return view.Point{X: int((x - t.origin.X) / t.origin.W * view.Unit), Y: int((y - t.origin.Y) / t.origin.H * view.Unit)}
}

// Tick returns the time on a Timeline that lies under a device pixel.
func (t Target) Tick(x float64) int {
	return int(clamp((x-t.origin.X)/t.origin.W, 0, 1) * float64(t.Index))
}

// At returns what lies under a device pixel in the last frame.
func (s *Scene) At(x, y float64) Target {
	for _, target := range slices.Backward(s.Targets) {
		if target.Box.Contains(x, y) {
			return target
		}
	}
	return Target{}
}

// offer makes a box of the layout answer a pointer.
func (s *Scene) offer(box rect, target Target) {
	inPixels := func(r rect) rect { return rect{X: r.X * s.Scale, Y: r.Y * s.Scale, W: r.W * s.Scale, H: r.H * s.Scale} }
	target.Box, target.origin = inPixels(box), inPixels(target.origin)
	s.Targets = append(s.Targets, target)
}

// InMenu reports whether t is a part of a menu, which scrolls when it is dragged.
func (t Target) InMenu() bool { return t.Role == Row || t.Role == Less || t.Role == More }
