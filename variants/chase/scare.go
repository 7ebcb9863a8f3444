package chase

import "puyo64/engine"

const (
	flashes      = 5
	shortFlashes = 3 // of an escape that lasts a second
	flashTicks   = 24
)

// scare has the monsters escape from a gold bean's eater, until the time is up.
func scare(w *engine.World) {
	clock := engine.The(w, escape)
	switch {
	case mealOf(w) == goldMeal:
		*clock = escapeData{left: engine.The(w, inForce).escapeTime}
		reverseAll(w, chasing)
		reverseAll(w, escaping)
		changeStates(w, chasing, escaping)
	case clock.left > 0:
		clock.left--
	default:
		return
	}
	if clock.left == 0 {
		changeStates(w, escaping, chasing)
	}
}

func changeStates(w *engine.World, from, to state) {
	for e := range w.All(monster) {
		it := monster.Get(e)
		if it.state == from {
			it.state = to
		}
	}
}

func reverseAll(w *engine.World, in state) {
	for e := range w.Query(monster, motion).All() {
		if monster.Get(e).state == in {
			motion.Get(e).reverse()
		}
	}
}

// flashing reports whether escaping monsters are lit, to warn that the time is nearly up.
func flashing(w *engine.World) bool {
	remaining := engine.The(w, escape).left
	count, period := flashes, flashTicks
	if engine.The(w, inForce).escapeTime == second {
		count, period = shortFlashes, second/shortFlashes
	}
	return remaining <= count*period && (remaining-1)%period < period/2
}
