package systems

import (
	"fmt"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Snapshot copies every block except the pair in play onto a flat board for package rules.
func Snapshot(w *engine.World) rules.Board {
	laws := engine.The(w, Rules).Laws
	board := rules.NewBoard(laws)
	for block := range landedBlocks(w).All() {
		at := placeInWell(block, &laws)
		board.Set(at.Column, at.Row, CellOf(block))
	}
	return board
}

// Place creates an entity for each block of a flat board.
func Place(w *engine.World, board *rules.Board) {
	for row := range board.Laws().Rows {
		for column := range board.Laws().Columns {
			cell := board.At(column, row)
			if cell != rules.Empty {
				SpawnBlock(w, column, row, cell)
			}
		}
	}
}

// CellOf returns what a block counts as in arithmetic. One that is Inert, or has neither a value nor
// an operator, joins nothing.
func CellOf(block *donburi.Entry) rules.Cell {
	switch {
	case block.HasComponent(components.Inert):
		return rules.Dead
	case block.HasComponent(components.Value):
		return numberCell(block)
	case block.HasComponent(components.Operator):
		return operatorCell(*components.Operator.Get(block))
	}
	return rules.Dead
}

// PairIn returns what the blocks of a deal will count as in arithmetic.
func PairIn(deal components.Deal) rules.Pair {
	pair := UsualPairIn(deal)
	if !KindIn(deal, NumberHalf).joins() {
		pair.Number = rules.Dead
	}
	if !KindIn(deal, OperatorHalf).joins() {
		pair.Operator = rules.Dead
	}
	return pair
}

// UsualPairIn returns the number and the operator of a deal, whatever kinds of block they come as.
func UsualPairIn(deal components.Deal) rules.Pair {
	if deal.Number <= 0 {
		panic(fmt.Sprintf("systems: a pair is dealt with the number %d; %s", deal.Number, positiveRemedy))
	}
	return rules.Pair{Number: rules.Cell(deal.Number), Operator: operatorCell(deal.Sign)}
}

// DealOf returns the deal that puts a pair's left block in a column.
func DealOf(pair rules.Pair, column int) components.Deal {
	return components.Deal{Number: int(pair.Number), Sign: signOf(pair.Operator), Column: column}
}

const positiveRemedy = "numbers are positive and whole, so use a systems.Kind or systems.KillBlock for a block that is none"

func numberCell(block *donburi.Entry) rules.Cell {
	value := *components.Value.Get(block)
	switch {
	case value > 0:
		return rules.Cell(min(value, rules.MaxResult))
	case value < 0 && !block.HasComponent(components.Fresh):
		panic(fmt.Sprintf("systems: a block has the Value %d; %s", value, positiveRemedy))
	}
	return rules.Dead
}

func operatorCell(sign components.Sign) rules.Cell {
	switch sign {
	case components.Plus:
		return rules.Plus
	case components.Minus:
		return rules.Minus
	}
	return rules.OperatorCell(byte(sign))
}

func signOf(operator rules.Cell) components.Sign {
	switch operator {
	case rules.Plus:
		return components.Plus
	case rules.Minus:
		return components.Minus
	}
	return components.Sign(operator.Sign())
}
