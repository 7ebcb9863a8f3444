package scene

import (
	"math"
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// Role is what a part of the frame does for a pointer.
type Role uint8

// The roles.
const (
	Nothing  Role = iota
	Button        // presses the key of its Hint
	Row           // is the menu item at Index
	Less          // turns that item's value down
	More          // or up
	Board         // is the board at Index
	Piece         // is what the player controls on that board
	Beside        // is the room round that board
	Timeline      // is a replay of Index ticks
	Card          // is turned by a swipe
)

// Target is a part of the frame that answers a pointer.
type Target struct {
	Role     Role
	Index    int
	Box      rect // in device pixels
	Hint     view.KeyHint
	Holds    bool // a button that is down for as long as it is touched, as a game's controls are
	Previews bool // a row that has more to show, which a tap selects and only a second tap chooses

	origin rect // a board's first cell, or a timeline's track
}

// Key returns the key that a Button presses.
func (t Target) Key() engine.Key { return engine.Key(t.Hint.Press) }

// Same reports whether two targets do the same thing, wherever they lie.
func (t Target) Same(other Target) bool {
	return t.Role == other.Role && t.Index == other.Index && t.Key() == other.Key()
}

// InMenu reports whether t is a part of a menu, which scrolls when it is dragged.
func (t Target) InMenu() bool { return t.Role == Row || t.Role == Less || t.Role == More }

// OnBoard reports whether t is a board or its piece.
func (t Target) OnBoard() bool { return t.Role == Board || t.Role == Piece }

// Place returns the point of a board that lies under a device pixel.
func (t Target) Place(x, y float64) view.Point {
	return view.Point{
		X: int(math.Floor((x - t.origin.X) / t.origin.W * view.Unit)),
		Y: int(math.Floor((y - t.origin.Y) / t.origin.H * view.Unit)),
	}
}

// Cell returns the width of a board's cell, in device pixels.
func (t Target) Cell() float64 { return t.origin.W }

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
	target.Box = box.Times(s.Scale)
	target.origin = target.origin.Times(s.Scale)
	s.Targets = append(s.Targets, target)
}

// Handling is what a finger does on a screen's boards.
type Handling uint8

// The ways of handling. They follow from the roles of the keys, so they hold for any game.
const (
	Watching Handling = iota // a tap is a place, if the screen has a use for one
	Dropping                 // a drag moves a piece, a tap turns or places it, and a flick drops it
	Steering                 // a swipe is a direction, and a tap is a place
	Painting                 // every cell that is touched is a place
)

// HandlingOf returns how the boards of a screen are handled.
func HandlingOf(screen *view.Screen) Handling {
	switch {
	case screen.Layout != view.Play, screen.Timeline != nil:
		return Watching
	case slices.ContainsFunc(screen.Keys, hasRole(view.DropKey)):
		return Dropping
	case screen.Pointer:
		return Painting
	case slices.ContainsFunc(screen.Keys, IsDirection):
		return Steering
	}
	return Watching
}
