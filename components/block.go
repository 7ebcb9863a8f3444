// Package components holds the data that entities are made of, and no behaviour.
//
// A block is an entity with a [Position] and one of [Value], [Operator] or [Dead]. It is
// [Falling] while it moves down, and [Controlled] while it is half of the player's pair.
// [Well], [Queue] and [Tally] exist once in a world.
package components

import "github.com/yohamta/donburi"

// PositionData is a cell of a grid. Row 0 is the top.
type PositionData struct {
	Column, Row int
}

// Sign is the kind of an operator.
type Sign uint8

// The signs.
const (
	Plus Sign = iota + 1
	Minus
)

var (
	// Position is the cell that an entity is in.
	Position = donburi.NewComponentType[PositionData]()
	// Value makes a block a number.
	Value = donburi.NewComponentType[int]()
	// Operator makes a block an operator.
	Operator = donburi.NewComponentType[Sign]()
	// Dead marks a block that joins nothing.
	Dead = donburi.NewTag("Dead")
	// Falling marks a block that is on its way down.
	Falling = donburi.NewTag("Falling")
	// Controlled marks the blocks that the player steers.
	Controlled = donburi.NewTag("Controlled")
	// Fresh marks the result of a merge while its wave is on show.
	Fresh = donburi.NewTag("Fresh")
)
