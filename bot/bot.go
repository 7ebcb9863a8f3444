// Package bot plays the game of numbers and operators, seeing only what a player sees.
//
// A [Bot] chooses a [Placement] for a [Situation], which holds a flat board and no entities.
// [Greedy], [Preview] and [Strong] share one evaluation of a board and differ only in how far
// they search. [Bot.Pilot] plays a real game with ordinary actions, and [Bot.Suggest] is a hint.
package bot

import (
	"puyo64/engine"
	"puyo64/rules"
)

// Bot chooses where the pair in play goes. It changes nothing in the situation.
type Bot func(*Situation) Placement

// Situation is what there is to see when a pair is in play.
type Situation struct {
	Board rules.Board  // at rest, and not topped out
	Pairs []rules.Pair // the one in play, then the previews

	unreachable [2 * rules.MaxColumns]bool // for the pair in play, in the order of placements
	odds        []chance                   // of the pairs beyond the previews
}

// chance is how often a pair is dealt, relative to the others.
type chance struct {
	pair   rules.Pair
	weight int
}

// Placement is where a pair lands.
type Placement struct {
	Column  int  // of the left block
	Flipped bool // the operator is on the left
}

// Blocks returns the halves of a pair as they lie.
func (p Placement) Blocks(pair rules.Pair) (left, right rules.Cell) {
	if p.Flipped {
		return pair.Operator, pair.Number
	}
	return pair.Number, pair.Operator
}

// placements lists those of the widest board, from the left.
var placements = func() (all []Placement) {
	for column := range rules.MaxColumns - 1 {
		all = append(all, Placement{column, false}, Placement{column, true})
	}
	return all
}()

func placementsOn(board *rules.Board) []Placement {
	return placements[:2*(board.Laws().Columns-1)]
}

// reachable appends the placements that the pair in play can still get to.
func (s *Situation) reachable(to []Placement) []Placement {
	for i, p := range placementsOn(&s.Board) {
		if !s.unreachable[i] {
			to = append(to, p)
		}
	}
	return to
}

// Random returns a bot that takes any placement it can reach.
func Random(seed uint64) Bot {
	random := engine.NewRand(^seed) // not the stream that deals a game with the same seed
	return func(s *Situation) Placement {
		choices := s.reachable(nil)
		return choices[random.Intn(len(choices))]
	}
}

// Greedy looks only at the pair in play.
func Greedy(s *Situation) Placement { return search(s, s.Pairs[:1], nil) }

// Preview looks at the pair in play and the next.
func Preview(s *Situation) Placement { return search(s, s.Pairs[:min(2, len(s.Pairs))], nil) }

// Strong looks at every preview, and then at the odds of the pair after them.
func Strong(s *Situation) Placement { return search(s, s.Pairs, s.odds) }
