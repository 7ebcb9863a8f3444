package systems

import (
	"fmt"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/view"
)

// AllBlocks selects every block, the pair in play too.
func AllBlocks(w *engine.World) engine.Query {
	return w.Query(components.Position).Without(components.Intangible)
}

// landedBlocks selects every block but the pair in play.
func landedBlocks(w *engine.World) engine.Query {
	return w.Query(components.Position).Without(components.Intangible, components.Controlled)
}

// Grid finds blocks by column and row. It is good until a block moves or is spawned.
type Grid [rules.MaxColumns][rules.MaxRows]*donburi.Entry

// Blocks indexes the blocks, but for the pair in play.
func Blocks(w *engine.World) (grid Grid) {
	laws := &engine.The(w, Rules).Laws
	for block := range landedBlocks(w).All() {
		at := placeInWell(block, laws)
		grid[at.Column][at.Row] = block
	}
	return grid
}

// SpawnBlock creates the entity for a cell that is not empty.
func SpawnBlock(w *engine.World, column, row int, cell rules.Cell) *donburi.Entry {
	at := engine.With(components.Position, components.PositionData{Column: column, Row: row})
	switch {
	case cell == rules.Dead:
		return w.Spawn(at, engine.Tagged(components.Dead))
	case cell.IsOperator():
		return w.Spawn(at, engine.With(components.Operator, signOf(cell)))
	}
	return w.Spawn(at, engine.With(components.Value, int(cell)))
}

// RemoveBlock takes a block away, with an event that the frontends show as a burst.
// In the system named "Sweep", that counts as a sweep: see [IsSweep].
func RemoveBlock(w *engine.World, block *donburi.Entry) {
	swept := w.System() == sweepName
	remove(w, block, swept)
}

func remove(w *engine.World, block *donburi.Entry, swept bool) {
	event := eventAbout(block, engine.Removed)
	if swept {
		event.Depth = max(engine.The(w, components.Well).Waves, 1)
	}
	w.Emit(event)
	block.Remove()
}

// placeInWell returns a block's position, and panics if that is outside the well.
func placeInWell(block *donburi.Entry, laws *rules.Laws) components.PositionData {
	at := *components.Position.Get(block)
	if !inWell(at, laws) {
		panic(fmt.Sprintf("systems: a block is at column %d, row %d, outside the well of %d by %d; "+
			"spawn it in row 0 or below, or tag it components.Intangible if it is not a block",
			at.Column, at.Row, laws.Columns, laws.Rows))
	}
	return at
}

func inWell(at components.PositionData, laws *rules.Laws) bool {
	return at.Column >= 0 && at.Column < laws.Columns && at.Row >= 0 && at.Row < laws.Rows
}

func cellAt(p view.Point) components.PositionData {
	return components.PositionData{Column: p.X / view.Unit, Row: p.Y / view.Unit}
}

func eventAbout(block *donburi.Entry, kind engine.EventKind) engine.Event {
	return engine.Event{Kind: kind, Entity: block.Entity(), At: view.At(*components.Position.Get(block))}
}
