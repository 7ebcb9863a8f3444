package cascade

import (
	"cmp"
	"slices"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// What a bot counts for a cascade, times the square of its waves.
const (
	madeWorth     = 800 // one that it sets off, for each target
	readyWorth    = 600 // one that a single pair would set off, and that makes a target
	buildingWorth = 280 // the same, if it makes none yet
)

// goodWaves is the length of a cascade that a review takes for well made.
const goodWaves = 4

// spendingCost is taken off each target, so that a bot does not waste its numbers on a single wave.
const spendingCost = 1200

// triggersTried is how many of the likeliest numbers are tried as the start of a cascade.
const triggersTried = 3

// Evaluation has a bot play for Cascade's score, with [Weights] or others. A search of four pairs
// cannot build a long cascade, so a board is also worth the best that one more pair could set off.
func Evaluation(w *engine.World, weights bot.Weights) bot.Evaluation {
	triggers := triggersIn(engine.The(w, systems.Rules).Numbers)
	return bot.Evaluation{
		Unit: goodWaves * goodWaves * madeWorth,
		Earn: func(drop bot.Drop) int {
			return drop.Vanished * (drop.Waves*drop.Waves*madeWorth - spendingCost)
		},
		Promise: func(board *rules.Board) int {
			return weights.Evaluate(board) + potential(board, triggers)
		},
	}
}

// triggersIn returns the likeliest numbers with a plus, both ways round.
func triggersIn(numbers []rules.Odds) (triggers [][2]rules.Cell) {
	likeliest := slices.SortedStableFunc(slices.Values(numbers), func(a, b rules.Odds) int {
		return cmp.Compare(b.Weight, a.Weight)
	})
	for _, odds := range likeliest[:min(len(likeliest), triggersTried)] {
		triggers = append(triggers, [2]rules.Cell{odds.Number, rules.Plus}, [2]rules.Cell{rules.Plus, odds.Number})
	}
	return triggers
}

// potential returns the worth of the best cascade that one of the triggers would set off.
func potential(board *rules.Board, triggers [][2]rules.Cell) (best int) {
	for column := range board.Laws().Columns - 1 {
		for _, trigger := range triggers {
			after := *board
			outcome := after.Drop(column, trigger[0], trigger[1])
			square := outcome.Waves * outcome.Waves
			switch {
			case outcome.Vanished > 0:
				best = max(best, square*readyWorth)
			case outcome.Waves > 1:
				best = max(best, square*buildingWorth)
			}
		}
	}
	return best
}

// Weights returns the weights for building cascades, in which small numbers are fuel and not clutter.
func Weights() bot.Weights {
	weights := bot.UsualWeights()
	weights.NearTop = -200
	weights.LiveNumber = 200
	weights.BuriedNumber = 100
	weights.LiveValueSquared = 0
	weights.NearlyThere = 0
	weights.NumberOnNumber = 0
	weights.NumberByNumber = 0
	weights.Socket = 0
	weights.FinishingNumber = 0
	return weights
}
