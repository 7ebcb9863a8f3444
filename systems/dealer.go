package systems

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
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

// Previewed returns a dealer that keeps the given number of source's pairs in the queue, where the player sees
// them. A plugin changes how many with [Previews].
func Previewed(previews int, source Dealer) Dealer {
	return func(w *engine.World) (components.Deal, bool) {
		queue := engine.The(w, components.Queue)
		wanted := previews
		for more := range engine.Hooks[Previews](w) {
			wanted += int(more)
		}
		for len(*queue) <= max(wanted, 0) {
			next, ok := source(w)
			if !ok {
				break
			}
			*queue = append(*queue, next)
		}
		return DealFromQueue(w)
	}
}

// DealByOdds draws a number by the rules' weights, and leaves its operator and column to [DealNumber].
func DealByOdds(w *engine.World) (components.Deal, bool) {
	numbers := engine.The(w, Rules).Numbers
	odds := draw(&w.Rand, numbers, func(odds rules.Odds) int { return odds.Weight })
	return DealNumber(w, int(odds.Number)), true
}

// DealNumber gives a number an operator by the stage's shares, and any column that fits.
func DealNumber(w *engine.World, number int) components.Deal {
	config := engine.The(w, Rules)
	shares := config.Shares(*engine.The(w, Stage))
	share := draw(&w.Rand, shares, func(share rules.Share) int { return share.Percent })
	column := w.Rand.Intn(config.Columns - 1)
	return components.Deal{Number: number, Sign: signOf(share.Operator), Column: column}
}

// draw picks one of the choices, each as often as its weight says.
func draw[T any](random *engine.Rand, choices []T, weight func(T) int) T {
	total := 0
	for _, choice := range choices {
		total += weight(choice)
	}
	ticket := random.Intn(total)
	for _, choice := range choices {
		ticket -= weight(choice)
		if ticket < 0 {
			return choice
		}
	}
	panic("systems: there is nothing to deal; give Config.Numbers a number with a weight above 0")
}
