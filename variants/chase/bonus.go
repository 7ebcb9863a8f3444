package chase

import (
	"puyo64/engine"
	"puyo64/view"
)

// A prize appears when so many beans have been eaten, for at least prizeTicks and up to a
// second more.
const (
	firstPrizeBeans  = 70
	secondPrizeBeans = 170
	prizeTicks       = 9 * second
)

// bonus offers the prize, and takes it away when it is eaten or its time is up.
func bonus(w *engine.World) {
	item, eaten := thingAt(w, prizeSpot, prize), allBeans-engine.The(w, maze).beans
	switch {
	case mealOf(w) != noMeal && (eaten == firstPrizeBeans || eaten == secondPrizeBeans):
		if item == nil {
			item = spawnThing(w, prizeSpot)
		}
		engine.With(prize, prizeTicks+w.Rand.Intn(second+1))(item)
		w.Emit(engine.Event{Kind: engine.Dealt, Entity: item.Entity(), At: view.At(prizeSpot)})
	case item == nil:
	case tileOf(w.First(runner)) == prizeSpot:
		w.AddScore(engine.The(w, inForce).prize, view.At(prizeSpot))
		w.Emit(engine.Event{Kind: engine.Boosted, At: view.At(prizeSpot)})
		collect(w, item)
	case *prize.Get(item) > 1:
		*prize.Get(item)--
	default:
		item.Remove()
	}
}
