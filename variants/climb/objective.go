package climb

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// What a search counts, where a usual target is worth [bot.TargetWorth].
const (
	targetsPerGoal = 4 // about so many reach a goal, whatever the twists pay
	clearingWorth  = 20 * bot.TargetWorth
	pairWorth      = 500 // of clearing a round a pair sooner

	readyWorth  = 2600 // of a board on which any pair would make the target
	liveWorth   = 150  // of a number that can still be reached
	clutterCost = 90
	nearTopCost = 120 // times the square of how far a column reaches into the top four rows
)

// objective has the bots play for the points that the real systems pay, as far as the round needs them.
func objective(w *engine.World) bot.Evaluation {
	goal, left := thisRound(w).goal, PairsLeft(w)
	return bot.Evaluation{
		Exact:     true,
		SurePairs: left,
		Earn: func(drop bot.Drop) int {
			switch {
			case drop.World == nil: // a flat board has no points
				return drop.Vanished * bot.TargetWorth
			case pointsNeeded(drop.World) <= 0:
				return clearingWorth - drop.PairsBefore*pairWorth + min(drop.Points, goal)*pairWorth/goal
			}
			return drop.Points * bot.TargetWorth * targetsPerGoal / goal
		},
		Ends:    func(drop bot.Drop) bool { return drop.World != nil && pointsNeeded(drop.World) <= 0 },
		Promise: newSurveyor(w).promise,
	}
}

// surveyor judges boards by the pairs that one round deals.
type surveyor struct {
	laws  rules.Laws
	pairs []chance
}

// chance is a pair, and how many of every thousand are like it.
type chance struct {
	rules.Pair
	perMille int
}

func newSurveyor(w *engine.World) *surveyor {
	config := engine.The(w, systems.Rules)
	s := &surveyor{laws: config.Laws}
	for _, share := range config.Shares(*engine.The(w, systems.Stage)) {
		for _, odds := range config.Numbers {
			pair := rules.Pair{Number: odds.Number, Operator: share.Operator}
			s.pairs = append(s.pairs, chance{Pair: pair, perMille: 10 * share.Percent / len(config.Numbers)})
		}
	}
	return s
}

// promise is high for a low, clean board on which many of the pairs that may come would make the target.
func (s *surveyor) promise(board *rules.Board) int {
	worth := 0
	for _, c := range s.pairs {
		if s.finishes(board, c.Pair) {
			worth += readyWorth * c.perMille / 1000
		}
	}
	for column := range s.laws.Columns {
		height := board.Height(column)
		reach := max(height+4-s.laws.Rows, 0)
		worth -= nearTopCost * reach * reach
		for depth := range height {
			worth += blockWorth(board.At(column, s.laws.Rows-height+depth), depth)
		}
	}
	return worth
}

// blockWorth judges a cell that lies under so many blocks.
func blockWorth(cell rules.Cell, depth int) int {
	if cell.IsNumber() && depth < 2 {
		return liveWorth
	}
	return -clutterCost
}

// finishes reports whether some placement of a pair would make the target.
func (s *surveyor) finishes(board *rules.Board, pair rules.Pair) bool {
	for column := range s.laws.Columns - 1 {
		for _, flipped := range [2]bool{false, true} {
			trial := *board
			left, right := bot.Placement{Flipped: flipped}.Blocks(pair)
			if trial.Drop(column, left, right).Vanished > 0 {
				return true
			}
		}
	}
	return false
}
