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
	eaten := allBeans - engine.The(w, maze).beans
	if mealOf(w) != noMeal && (eaten == firstPrizeBeans || eaten == secondPrizeBeans) {
		offerPrize(w)
		return
	}
	item := thingAt(w, prizeSpot, prize)
	if item == nil {
		return
	}
	if tileOf(w.First(runner)) == prizeSpot {
		w.AddScore(engine.The(w, inForce).prize, view.At(prizeSpot))
		w.Emit(engine.Event{Kind: engine.Boosted, At: view.At(prizeSpot)})
		collect(w, item)
		return
	}
	ticksLeft := prize.Get(item)
	*ticksLeft--
	if *ticksLeft <= 0 {
		item.Remove()
	}
}

// offerPrize puts out the prize, or renews the time of one that is still there.
func offerPrize(w *engine.World) {
	item := thingAt(w, prizeSpot, prize)
	if item == nil {
		item = spawnThing(w, prizeSpot)
		item.AddComponent(prize)
	}
	prize.SetValue(item, prizeTicks+w.Rand.Intn(second+1))
	w.Emit(engine.Event{Kind: engine.Dealt, Entity: item.Entity(), At: view.At(prizeSpot)})
}
