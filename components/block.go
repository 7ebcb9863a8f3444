// Package components holds the data that entities are made of. The rules are in package systems.
//
// A block is an entity with a [Position] and one of [Value], [Operator] or [Dead]; with none of
// the three, or while it is [Inert], it joins nothing. It is [Falling] while it moves down, and [Controlled] while it is
// half of the player's pair. [Well], [Queue], [Tally] and [Progress] exist once in a world.
package components

import "github.com/yohamta/donburi"

// PositionData is a cell of a grid. Row 0 is the top.
type PositionData struct {
	Column, Row int
}

// Touches reports whether another cell is this one, or one of the eight round it.
func (p PositionData) Touches(other PositionData) bool {
	columns, rows := p.Column-other.Column, p.Row-other.Row
	return max(columns, -columns, rows, -rows) <= 1
}

// Sign is the kind of an operator. That of a variant's own is its character, as in Sign('&').
type Sign uint8

// The built-in signs. Replays depend on their values.
const (
	Plus   Sign = 1
	Minus  Sign = 2
	Times  Sign = 'x'
	Divide Sign = '/'
)

// String returns the character with which the operator is written.
func (s Sign) String() string {
	switch s {
	case Plus:
		return "+"
	case Minus:
		return "-"
	}
	return string(rune(s))
}

var (
	// Position is the cell that an entity is in. A block must be inside the well.
	Position = donburi.NewComponentType[PositionData]().SetName("Position")
	// Value makes a block a number, which is positive and whole. Only a Fresh result may be 0 or less.
	Value = donburi.NewComponentType[int]().SetName("Value")
	// Operator makes a block an operator.
	Operator = donburi.NewComponentType[Sign]().SetName("Operator")
	// Dead marks a block that joins nothing.
	Dead = donburi.NewTag("Dead")
	// Inert marks a number or an operator that joins nothing for now, such as one that is frozen.
	Inert = donburi.NewTag("Inert")
	// Anchored marks a block that stays where it is, and holds up the blocks above it.
	Anchored = donburi.NewTag("Anchored")
	// Falling marks a block that is on its way down.
	Falling = donburi.NewTag("Falling")
	// Controlled marks the blocks that the player steers.
	Controlled = donburi.NewTag("Controlled")
	// Fresh marks the result of a merge while its wave is on show.
	Fresh = donburi.NewTag("Fresh")
	// NoResult marks a Fresh block whose run could not be worked out, such as 7 ÷ 2. Its Value is 0.
	NoResult = donburi.NewTag("NoResult")
	// Intangible marks an entity that has a Position and is not a block, such as a cursor or a
	// target zone. It never falls, merges or is in the way, and it may be anywhere.
	Intangible = donburi.NewTag("Intangible")
)
