package systems

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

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

// Grid finds blocks by column and row. It is valid until a block moves or is spawned.
type Grid [rules.MaxColumns][rules.MaxRows]*donburi.Entry

// Blocks returns a grid of every block except the pair in play.
func Blocks(w *engine.World) (grid Grid) {
	laws := &engine.The(w, Rules).Laws
	for block := range landedBlocks(w).All() {
		at := placeInWell(block, laws)
		grid[at.Column][at.Row] = block
	}
	return grid
}

// Around yields the landed blocks in a cell and in the eight cells round it.
func Around(w *engine.World, centre components.PositionData) iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) {
		for block := range landedBlocks(w).All() {
			if centre.Touches(*components.Position.Get(block)) && !yield(block) {
				return
			}
		}
	}
}

// InOrder returns the blocks of a query from the left, and in each column from the floor up. Use it
// where the order of visiting matters, since that of a query is arbitrary.
func InOrder(query engine.Query) []*donburi.Entry {
	return slices.SortedFunc(query.All(), func(a, b *donburi.Entry) int {
		first, second := components.Position.Get(a), components.Position.Get(b)
		return cmp.Or(cmp.Compare(first.Column, second.Column), cmp.Compare(second.Row, first.Row))
	})
}

// MergedBeside reports whether any block of a run that merged in this tick touched a cell.
func MergedBeside(w *engine.World, cell components.PositionData) bool {
	return slices.ContainsFunc(w.Events(), func(event engine.Event) bool {
		return (event.Kind == engine.Merged || event.Kind == engine.Absorbed) && event.Cell().Touches(cell)
	})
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
func RemoveBlock(w *engine.World, block *donburi.Entry) {
	w.Emit(eventAbout(block, engine.Removed))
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

func eventAbout(block *donburi.Entry, kind engine.EventKind) engine.Event {
	return engine.Event{Kind: kind, Entity: block.Entity(), At: view.At(*components.Position.Get(block))}
}
