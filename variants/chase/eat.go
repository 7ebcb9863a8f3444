package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/view"
)

const (
	beanPoints, beanStall = 10, 1
	goldPoints, goldStall = 50, 3
)

// eat takes the bean that the player has moved onto. The last one wins the round.
func eat(w *engine.World) {
	player := w.First(runner)
	me := runner.Get(player)
	me.meal = noMeal
	food := thingAt(w, tileOf(player), bean)
	if !me.moved || food == nil {
		return
	}
	if food.HasComponent(gold) {
		me.meal = goldMeal
		me.stall = goldStall
		at := view.At(tileOf(food))
		w.AddScore(goldPoints, at)
		w.Emit(engine.Event{Kind: engine.Boosted, Entity: food.Entity(), At: at})
	} else {
		me.meal = plainMeal
		me.stall = beanStall
		w.Progress().Score += beanPoints // with no event, or rising figures would hide the maze
	}
	collect(w, food)
	index := engine.The(w, maze)
	index.beans--
	if index.beans == 0 {
		winRound(w)
	}
}

func collect(w *engine.World, thing *donburi.Entry) {
	w.Emit(engine.Event{Kind: engine.Collected, Entity: thing.Entity(), At: view.At(tileOf(thing))})
	thing.Remove()
}

func mealOf(w *engine.World) meal { return runner.Get(w.First(runner)).meal }
