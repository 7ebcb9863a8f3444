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
	for i, p := range placementsOn(&s.Board) {
		s.unreachable[i] = !reaches(w, &s.Board, pair, p, ticksPerPress)
	}
	return s
}

func isFlipped(pair systems.Pair) bool { return systems.CellOf(pair.Left).IsOperator() }

// reaches reports whether a pair that flips and then slides gets to a placement before it
// falls onto a stack, or beside one that is in its way.
func reaches(w *engine.World, board *rules.Board, pair systems.Pair, goal Placement, ticksPerPress int) bool {
	from := pair.At()
	presses := max(goal.Column-from.Column, from.Column-goal.Column)
	if goal.Flipped != isFlipped(pair) {
		presses++
	}
	// From the last press back to the first, each begins a column nearer to where the pair is.
	for column := goal.Column; presses > 0; presses-- {
		before := column + cmp.Compare(from.Column, column)
		stack := max(board.Height(column), board.Height(column+1), board.Height(before), board.Height(before+1))
		if from.Row+systems.RowsFallen(w, presses*ticksPerPress)+stack >= board.Laws().Rows {
			return false
		}
		column = before
	}
	return true
}

// oddsIn returns the likeliest pairs, as the rules and the stage give them.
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
