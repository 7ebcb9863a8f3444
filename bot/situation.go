package bot

import (
	"cmp"
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Situation is what there is to see when a pair is in play.
type Situation struct {
	Board      rules.Board       // at rest, and not topped out
	Pairs      []rules.Pair      // the one in play, then the previews
	Queue      []components.Deal // the previews, with their kinds of block
	Evaluation Evaluation

	unreachable [2 * rules.MaxColumns]bool // for the pair in play, in the order of placements
	odds        []chance                   // of the pairs beyond the previews
	world       *engine.World              // see [Situation.Rehearse]
}

// chance is how often a pair is dealt, relative to the others.
type chance struct {
	pair   rules.Pair
	weight int64
}

// likeliest is how many kinds of unknown pair a search allows for.
const likeliest = 8

// briskPress is the ticks between the keys of a person who knows where to go.
const briskPress = 8

// Observe returns the situation of a person who presses keys briskly, or false if no pair is in play.
func Observe(w *engine.World) (*Situation, bool) {
	pair, ok := systems.PairOf(w)
	if !ok {
		return nil, false
	}
	return observe(w, pair, briskPress), true
}

// Placements returns every placement on a board of this width.
func (s *Situation) Placements() []Placement { return slices.Clone(placementsOn(&s.Board)) }

// Reachable returns the placements that the pair in play can still get to.
func (s *Situation) Reachable() []Placement {
	reachable := make([]Placement, 0, len(placements))
	for i, p := range placementsOn(&s.Board) {
		if !s.unreachable[i] {
			reachable = append(reachable, p)
		}
	}
	return reachable
}

// observe reads the situation off a world, for a player who presses a key once in so many
// ticks. It leaves out the columns in which the coming pairs will appear, as the screen does.
func observe(w *engine.World, pair systems.Pair, ticksPerPress int) *Situation {
	s := &Situation{Board: systems.Snapshot(w), Evaluation: EvaluationIn(w), odds: oddsIn(w)}
	held := rules.Pair{Number: systems.CellOf(pair.Left), Operator: systems.CellOf(pair.Right)}
	if pair.Placement().Flipped {
		held.Number, held.Operator = held.Operator, held.Number
	}
	s.Pairs = append(s.Pairs, held)
	s.Queue = slices.Clone(*engine.The(w, components.Queue))
	for _, deal := range s.Queue {
		s.Pairs = append(s.Pairs, systems.PairIn(deal))
	}
	for i, p := range placementsOn(&s.Board) {
		s.unreachable[i] = !reaches(w, &s.Board, pair, p, ticksPerPress)
	}
	return s
}

// reaches reports whether a pair that flips and then slides gets to a placement before it
// falls onto a stack, or beside one that is in its way.
func reaches(w *engine.World, board *rules.Board, pair systems.Pair, goal Placement, ticksPerPress int) bool {
	now := pair.Placement()
	for presses := 1; now != goal; presses++ {
		next := now
		if now.Flipped != goal.Flipped {
			next.Flipped = goal.Flipped
		} else {
			next.Column += cmp.Compare(goal.Column, now.Column)
		}
		row := pair.At().Row + systems.RowsFallen(w, presses*ticksPerPress)
		stack := max(stackUnder(board, now), stackUnder(board, next))
		if row+stack >= board.Laws().Rows {
			return false
		}
		now = next
	}
	return true
}

func stackUnder(board *rules.Board, p Placement) int {
	return max(board.Height(p.Column), board.Height(p.Column+1))
}

// oddsIn returns the likeliest pairs, as the rules and the stage give them.
func oddsIn(w *engine.World) []chance {
	config := engine.The(w, systems.Rules)
	operators := config.Shares(*engine.The(w, systems.Stage))
	odds := make([]chance, 0, likeliest)
	for _, number := range config.Numbers {
		for _, operator := range operators {
			pair := rules.Pair{Number: number.Number, Operator: operator.Operator}
			odds = append(odds, chance{pair: pair, weight: int64(number.Weight) * int64(operator.Percent)})
		}
	}
	odds = slices.DeleteFunc(odds, func(c chance) bool { return c.weight == 0 })
	slices.SortStableFunc(odds, func(a, b chance) int { return cmp.Compare(b.weight, a.weight) })
	return odds[:min(len(odds), likeliest)]
}
