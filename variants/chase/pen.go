package chase

import (
	"puyo64/engine"
)

const recoveryTicks = 3 * second

// release lets monsters out of the pen: an eaten one when it has recovered, and the next in
// the queue when the player has eaten its quota of beans, or none for too long.
func release(w *engine.World) {
	releaseRecovered(w)
	releaseQueued(w)
}

func releaseRecovered(w *engine.World) {
	for e := range w.All(monster) {
		it := monster.Get(e)
		if it.state != recovering {
			continue
		}
		it.wait--
		if it.wait == 0 {
			send(w, e, leaving, doorstep)
		}
	}
}

func releaseQueued(w *engine.World) {
	counts := engine.The(w, pen)
	counts.idle++
	if mealOf(w) != noMeal {
		*counts = penData{beans: counts.beans + 1}
	}
	now := engine.The(w, inForce)
	for _, e := range monsters(w) {
		it := monster.Get(e)
		if it.state != queued {
			continue
		}
		if counts.beans < now.quotas[it.role] && counts.idle < now.idleTimeout {
			return
		}
		*counts = penData{}
		send(w, e, leaving, doorstep)
	}
}
