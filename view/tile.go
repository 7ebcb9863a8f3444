// Package view is the vocabulary in which a game says what is to be seen. It names things
// ("a crate", "a warning") and leaves their size, colours and motion to each frontend.
//
// A game's look fills a [Board] with [Tile] and [Panel] values each time it is read.
// The app puts boards, a [Menu] or a [Dialog] into the [Screen] that a frontend draws.
// Text may hold − × → ← ↑ ↓ · and …, which every frontend can show or spell.
package view

import "puyo64/components"

// Unit is the width and height of a cell in a [Point].
const Unit = 60

// Point is a place on a board, in [Unit]s from its top left corner, with y growing downward.
type Point struct{ X, Y int }

// Cell returns the top left corner of a cell.
func Cell(column, row int) Point { return Point{column * Unit, row * Unit} }

// At returns the top left corner of an entity's cell.
func At(p components.PositionData) Point { return Cell(p.Column, p.Row) }

// Cell returns the cell that a point is in.
func (p Point) Cell() components.PositionData {
	return components.PositionData{Column: p.X / Unit, Row: p.Y / Unit}
}

// Shape is what a tile is. Shapes differ by more than colour in every frontend.
type Shape uint8

// The shapes.
const (
	Number   Shape = iota + 1 // a square that bears its Label
	Operator                  // a disc that bears its Label
	Dead                      // a cracked stone
	Bomb
	Block   // one cell of a larger piece
	Floor   // ground, under other tiles
	Wall    // masonry
	Goal    // a spot on the floor
	Crate   // Lit when it is on a goal
	Walker  // a person, Facing somewhere
	Barrier // a maze's wall, joined to its neighbours
	Gate    // a door in a barrier
	Dot     // a small thing to collect
	Gem     // a large one
	Prize   // a rare one
	Runner  // a hungry hero, Facing somewhere
	Monster // Facing somewhere; may be Scared, or Faint when it is harmless

	shapeEnd
)

// Known reports whether s is one of the shapes.
func (s Shape) Known() bool { return s > 0 && s < shapeEnd }

// Hue is a colour by name. A theme gives it its value.
type Hue uint8

// The hues.
const (
	Plain Hue = iota // the shape's own colour
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	Gold
	Grey

	hueEnd
)

// Known reports whether h is one of the hues.
func (h Hue) Known() bool { return h < hueEnd }

// Direction is where a tile faces.
type Direction uint8

// The directions.
const (
	Nowhere Direction = iota
	Up
	Left
	Down
	Right
)

// Style is a set of states that change how a tile is drawn.
type Style uint8

// The styles.
const (
	Active  Style = 1 << iota // under the player's control
	Lit                       // highlighted: a fresh result, a crate on its goal, a flash
	Faint                     // out of play for now
	Scared                    // a monster that can be eaten
	Exact                     // moves by fractions of a cell, so draw it just where it is, unsmoothed
	Junk                      // sent by a rival or by the game, rather than made by the player
	Scenery                   // part of the place: it never moves, and a pause does not hide it
	Frozen                    // a number or an operator that is locked in ice
)

// Tile is one thing, a cell in size. Later tiles are drawn over earlier ones, and any part
// outside the board is cut off.
type Tile struct {
	// ID is the tile's entity, by which a frontend follows it from frame to frame and
	// matches it to events. Scenery has 0.
	ID     uint64
	At     Point
	Shape  Shape
	Hue    Hue
	Style  Style
	Facing Direction
	Label  string
	Note   string // small print, such as what a number still needs; left out if there is no room
	// Sprite, if it is set, is drawn in place of the shape and its label. The Shape still says
	// what kind of thing it is, for effects and for a frontend that has no pictures.
	Sprite *Sprite
}

// Picture is a small still arrangement of tiles: a coming piece, or an example.
type Picture struct {
	Columns, Rows int
	Tiles         []Tile
}
