package sweep

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
)

const previews = 3

// bag is the numbers left to draw. It is refilled with as many of each as its weight in the
// rules, so the one that a player is waiting for is never far off.
var bag = donburi.NewComponentType[[]int]().SetName("bag")

// Bag is the plugin that deals numbers from a shuffled bag, until the stack tops out.
func Bag() engine.Plugin {
	return engine.Plugin{
		ID:      "bag",
		Name:    "Bag",
		Quiet:   true,
		Start:   emptyBag,
		Systems: []engine.System{systems.Flow(Deal, systems.JudgeByTop)},
	}
}

func emptyBag(w *engine.World) { engine.Attach(w, bag, nil) }

// Deal is the [systems.Dealer] that draws from a shuffled bag and shows three pairs ahead.
func Deal(w *engine.World) (components.Deal, bool) {
	return systems.Previewed(previews, Draw)(w)
}

// Draw is the [systems.Dealer] that draws from the bag, and shows nothing ahead.
func Draw(w *engine.World) (components.Deal, bool) {
	left := engine.The(w, bag)
	if len(*left) == 0 {
		*left = shuffledBag(w)
	}
	number := (*left)[0]
	*left = (*left)[1:]
	return systems.DealNumber(w, number), true
}

func shuffledBag(w *engine.World) []int {
	var numbers []int
	for _, odds := range engine.The(w, systems.Rules).Numbers {
		for range odds.Weight {
			numbers = append(numbers, int(odds.Number))
		}
	}
	engine.Shuffle(&w.Rand, numbers)
	return numbers
}
