package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
)

const recoveryTicks = 3 * second

// release lets monsters out of the pen: an eaten one when it has recovered, and the next in
// the queue when the player has eaten its quota of beans, or none for too long.
func release(w *engine.World) {
	for e := range w.All(monster) {
		if it := monster.Get(e); it.state == recovering {
			if it.wait--; it.wait == 0 {
				send(w, e, leaving, doorstep)
			}
		}
	}
	counts, now := engine.The(w, pen), engine.The(w, inForce)
	if counts.idle++; mealOf(w) != noMeal {
		*counts = penData{beans: counts.beans + 1}
	}
	for e := nextQueued(w); e != nil; e = nextQueued(w) {
		if counts.beans < now.quotas[monster.Get(e).role] && counts.idle < now.patience {
			return
		}
		*counts = penData{}
		send(w, e, leaving, doorstep)
	}
}

func nextQueued(w *engine.World) *donburi.Entry {
	for _, e := range monsters(w) {
		if monster.Get(e).state == queued {
			return e
		}
	}
	return nil
}
