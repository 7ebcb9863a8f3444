package systems

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
)

// Dealer gives the pair that is to appear now, or false if there is none.
type Dealer func(*engine.World) (components.Deal, bool)

// DealFromQueue deals what is in the queue and adds nothing to it.
func DealFromQueue(w *engine.World) (components.Deal, bool) {
	queue := engine.The(w, components.Queue)
	if len(*queue) == 0 {
		return components.Deal{}, false
	}
	next := (*queue)[0]
	*queue = slices.Delete(*queue, 0, 1)
	return next, true
}

// Previewed returns a dealer that keeps so many of source's pairs in the queue, for the player to see.
func Previewed(previews int, source Dealer) Dealer {
	return func(w *engine.World) (components.Deal, bool) {
		for queue := engine.The(w, components.Queue); len(*queue) <= previews; {
			next, ok := source(w)
			if !ok {
				break
			}
			*queue = append(*queue, next)
		}
		return DealFromQueue(w)
	}
}

// DealByOdds draws a number by the rules' weights, and the rest as [DealNumber] does.
func DealByOdds(w *engine.World) (components.Deal, bool) {
	numbers, total := engine.The(w, Rules).Numbers, 0
	for _, odds := range numbers {
		total += odds.Weight
	}
	ticket := w.Rand.Intn(total)
	for ticket >= numbers[0].Weight {
		ticket, numbers = ticket-numbers[0].Weight, numbers[1:]
	}
	return DealNumber(w, int(numbers[0].Number)), true
}

// DealNumber gives a number an operator by the stage's share of minus, and any column that fits.
func DealNumber(w *engine.World, number int) components.Deal {
	deal := components.Deal{Number: number, Sign: components.Plus}
	if w.Rand.Intn(100) < engine.The(w, Stage).MinusPercent {
		deal.Sign = components.Minus
	}
	deal.Column = w.Rand.Intn(engine.The(w, Rules).Columns - 1)
	return deal
}
