package bot

import (
	"cmp"
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// likeliest is how many kinds of unknown pair a search allows for.
const likeliest = 8

// observe reads the situation off a world, for a player who presses a key once in so many
// ticks. It leaves out the columns in which the coming pairs will appear, as the screen does.
func observe(w *engine.World, pair systems.Pair, ticksPerPress int) *Situation {
	s := &Situation{Board: systems.Snapshot(w), odds: oddsIn(w)}
	held := rules.Pair{Number: systems.CellOf(pair.Left), Operator: systems.CellOf(pair.Right)}
	if isFlipped(pair) {
		held.Number, held.Operator = held.Operator, held.Number
	}
	s.Pairs = append(s.Pairs, held)
	for _, deal := range *engine.The(w, components.Queue) {
		s.Pairs = append(s.Pairs, systems.PairIn(deal))
	}
	for column := range s.Board.Laws().Columns - 1 {
		s.unreachable[column] = !reaches(w, &s.Board, pair.At(), column, ticksPerPress)
	}
	return s
}

func isFlipped(pair systems.Pair) bool { return systems.CellOf(pair.Left).IsOperator() }

// reaches reports whether a pair that flips and then slides, falling all the while, gets to a column.
func reaches(w *engine.World, board *rules.Board, from components.PositionData, to, ticksPerPress int) bool {
	step := cmp.Compare(to, from.Column)
	for column, presses := from.Column, 2; column != to; column, presses = column+step, presses+1 {
		row := from.Row + rowsFallen(w, presses*ticksPerPress)
		left := min(column, column+step)
		if max(board.Height(left), board.Height(left+1), board.Height(left+2)) >= board.Laws().Rows-row {
			return false
		}
	}
	return true
}

func rowsFallen(w *engine.World, ticks int) int {
	return (engine.The(w, components.Well).FallCounter + ticks*engine.The(w, systems.Stage).Speed) / 3000
}

func oddsIn(w *engine.World) []chance {
	minus := engine.The(w, systems.Stage).MinusPercent
	odds := make([]chance, 0, likeliest)
	for _, o := range engine.The(w, systems.Rules).Numbers {
		odds = append(odds,
			chance{rules.Pair{Number: o.Number, Operator: rules.Plus}, o.Weight * (100 - minus)},
			chance{rules.Pair{Number: o.Number, Operator: rules.Minus}, o.Weight * minus})
	}
	odds = slices.DeleteFunc(odds, func(c chance) bool { return c.weight == 0 })
	slices.SortStableFunc(odds, func(a, b chance) int { return cmp.Compare(b.weight, a.weight) })
	return odds[:min(len(odds), likeliest)]
}
