package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/view"
)

// SpawnBlock creates the entity for a cell that is not empty.
func SpawnBlock(w *engine.World, column, row int, cell rules.Cell) *donburi.Entry {
	at := engine.With(components.Position, components.PositionData{Column: column, Row: row})
	switch cell {
	case rules.Plus:
		return w.Spawn(at, engine.With(components.Operator, components.Plus))
	case rules.Minus:
		return w.Spawn(at, engine.With(components.Operator, components.Minus))
	case rules.Dead:
		return w.Spawn(at, engine.Tagged(components.Dead))
	}
	return w.Spawn(at, engine.With(components.Value, int(cell)))
}

// Place creates an entity for each block of a board.
func Place(w *engine.World, board *rules.Board) {
	for row := range board.Laws().Rows {
		for column := range board.Laws().Columns {
			if cell := board.At(column, row); cell != rules.Empty {
				SpawnBlock(w, column, row, cell)
			}
		}
	}
}

// CellOf returns what a block counts as in arithmetic. One with neither a value nor an
// operator, such as a variant's own, joins nothing.
func CellOf(block *donburi.Entry) rules.Cell {
	switch {
	case block.HasComponent(components.Value):
		return rules.Cell(*components.Value.Get(block))
	case block.HasComponent(components.Operator):
		return operatorCell(*components.Operator.Get(block))
	}
	return rules.Dead
}

// PairIn returns the blocks of a deal.
func PairIn(deal components.Deal) rules.Pair {
	return rules.Pair{Number: rules.Cell(deal.Number), Operator: operatorCell(deal.Sign)}
}

// DealOf returns the deal that puts a pair's left block in a column.
func DealOf(pair rules.Pair, column int) components.Deal {
	deal := components.Deal{Number: int(pair.Number), Sign: components.Plus, Column: column}
	if pair.Operator == rules.Minus {
		deal.Sign = components.Minus
	}
	return deal
}

func operatorCell(sign components.Sign) rules.Cell {
	if sign == components.Minus {
		return rules.Minus
	}
	return rules.Plus
}

// Snapshot copies the blocks, but for the pair in play, onto a flat board.
func Snapshot(w *engine.World) rules.Board {
	board := rules.NewBoard(engine.The(w, Rules).Laws)
	for block := range w.All(components.Position) {
		if !block.HasComponent(components.Controlled) {
			at := components.Position.Get(block)
			board.Set(at.Column, at.Row, CellOf(block))
		}
	}
	return board
}

// Grid finds blocks by column and row. It is good until a block moves or is spawned.
type Grid [rules.MaxColumns][rules.MaxRows]*donburi.Entry

// Blocks indexes the blocks, but for the pair in play.
func Blocks(w *engine.World) (grid Grid) {
	for block := range w.All(components.Position) {
		if !block.HasComponent(components.Controlled) {
			at := components.Position.Get(block)
			grid[at.Column][at.Row] = block
		}
	}
	return grid
}

// RemoveBlock takes a block away, and says so.
func RemoveBlock(w *engine.World, block *donburi.Entry) {
	w.Emit(eventAbout(block, engine.Removed))
	block.Remove()
}

func eventAbout(block *donburi.Entry, kind engine.EventKind) engine.Event {
	return engine.Event{Kind: kind, Entity: block.Entity(), At: view.At(*components.Position.Get(block))}
}
