package climb

import (
	"math"
	"slices"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/lang"
)

// bestOffer returns the offer that adds most to the held twists, or len(offers) if it is best to keep those.
func bestOffer(held, offers []*engine.Plugin) int {
	best, bestWorth := len(offers), math.MinInt
	if len(held) == mostHeld {
		bestWorth = bot.Rate(held)
	}
	for i, twist := range offers {
		_, worth := bestPlace(held, twist)
		if worth > bestWorth {
			best, bestWorth = i, worth
		}
	}
	return best
}

// bestPlace returns where a twist is best put among the held ones, and what they are then worth.
// It takes the place of one only if there is no room.
func bestPlace(held []*engine.Plugin, twist *engine.Plugin) (place, worth int) {
	if len(held) < mostHeld {
		return len(held), bot.Rate(append(slices.Clip(held), twist))
	}
	worth = math.MinInt
	for i := range held {
		swapped := slices.Clone(held)
		swapped[i] = twist
		if bot.Rate(swapped) > worth {
			place, worth = i, bot.Rate(swapped)
		}
	}
	return place, worth
}

// hintWith returns a hint that advises on a choice, and leaves a drop to the given one.
func hintWith(onDrop func(*engine.World, int) engine.Advice) func(*engine.World, int) engine.Advice {
	return func(w *engine.World, asked int) engine.Advice {
		question, isOpen := choice(w, lang.Language{})
		if !isOpen {
			return onDrop(w, asked)
		}
		best := lang.Phrasef(question.Items[question.Best].Label)
		return engine.Advice{Phrase: lang.Phrasef("The computer would choose: %s.", best)}
	}
}
