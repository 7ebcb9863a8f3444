package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
)

// firstCatchPoints doubles with each further monster on one gold bean.
const firstCatchPoints = 200

// meet settles the player's meetings. Those that the player wins count even if another is lost,
// so that no order of entities decides the score.
func meet(w *engine.World) {
	player := w.First(runner)
	lost := false
	for e := range w.Query(monster, motion).All() {
		if !meets(player, e) {
			continue
		}
		switch monster.Get(e).state {
		case escaping:
			eatMonster(w, e)
		case chasing:
			lost = true
		}
	}
	if lost {
		w.Emit(engine.Event{Kind: engine.Hurt, Entity: player.Entity(), At: placeOf(player)})
		loseLife(w)
	}
}

// meets reports whether two movers share a tile, or have passed through each other.
func meets(a, b *donburi.Entry) bool {
	return tileOf(a) == tileOf(b) || tileOf(a) == motion.Get(b).from && tileOf(b) == motion.Get(a).from
}

func eatMonster(w *engine.World, e *donburi.Entry) {
	clock := engine.The(w, escape)
	w.AddScore(firstCatchPoints<<clock.caught, placeOf(e))
	clock.caught++
	w.Emit(engine.Event{Kind: engine.Boosted, Entity: e.Entity(), At: placeOf(e), Depth: clock.caught})
	send(w, e, returning, cast[monster.Get(e).role].seat)
}
