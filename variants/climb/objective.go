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

	finisherWorth = 1500 // of a board on which every number that is dealt would make the target
	liveWorth     = 900  // of an uncovered number that every next number would finish
	numberCost    = 60
	clutterCost   = 90
	nearTopCost   = 120 // times the square of how far a column reaches into the top four rows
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

// surveyor judges boards by the numbers and operators of one round.
type surveyor struct {
	laws    rules.Laws
	numbers []rules.Odds
	// nearness is, for each number below the target, the percentage of pairs that would finish it.
	nearness []int
}

func newSurveyor(w *engine.World) *surveyor {
	config := engine.The(w, systems.Rules)
	s := &surveyor{laws: config.Laws, numbers: config.Numbers, nearness: make([]int, config.Target)}
	shares := config.Shares(*engine.The(w, systems.Stage))
	for value := 1; value < config.Target; value++ {
		for _, odds := range s.numbers {
			for _, share := range shares {
				result, ok := s.laws.Evaluate([]rules.Cell{rules.Cell(value), share.Operator, odds.Number})
				if ok && result == config.Target {
					s.nearness[value] += share.Percent / len(s.numbers)
				}
			}
		}
	}
	return s
}

func (s *surveyor) promise(board *rules.Board) int {
	worth := finisherWorth * s.finishers(board) / len(s.numbers)
	for column := range s.laws.Columns {
		height := board.Height(column)
		reach := max(height+4-s.laws.Rows, 0)
		worth -= nearTopCost * reach * reach
		top := s.laws.Rows - height
		for row := top; row < s.laws.Rows; row++ {
			worth += s.blockWorth(board.At(column, row), row-top)
		}
	}
	return worth
}

// blockWorth judges a cell that lies under so many blocks.
func (s *surveyor) blockWorth(cell rules.Cell, depth int) int {
	switch {
	case !cell.IsNumber():
		return -clutterCost
	case depth < 2 && int(cell) < len(s.nearness):
		return liveWorth*s.nearness[cell]/100 - numberCost
	}
	return -numberCost - clutterCost
}

// finishers counts the dealt numbers that would make the target on top of some column.
func (s *surveyor) finishers(board *rules.Board) int {
	trial := *board
	count := 0
	for _, odds := range s.numbers {
		for column := range s.laws.Columns {
			if s.finishes(&trial, column, odds.Number) {
				count++
				break
			}
		}
	}
	return count
}

func (s *surveyor) finishes(board *rules.Board, column int, number rules.Cell) bool {
	row := s.laws.Rows - 1 - board.Height(column)
	if row < 0 {
		return false
	}
	var room [rules.MaxRows]rules.Run
	board.Set(column, row, number)
	wave := board.Wave(room[:0])
	board.Set(column, row, rules.Empty)
	return len(wave) > 0 && wave[0].Result == s.laws.Target
}
