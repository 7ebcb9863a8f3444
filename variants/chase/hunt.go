package chase

import (
	"math"

	"github.com/yohamta/donburi"

	"puyo64/engine"
)

// Speeds in per cent that are the same in every round.
const (
	returnSpeed = 150
	penSpeed    = 40
	hurryStep   = 5 // that the pursuer gains at hurryBeans, and again at half as many
)

const hurryBeans = 20

// hunt moves the monsters. Each picks its way as it passes the centre of a tile.
func hunt(w *engine.World) {
	for _, e := range monsters(w) {
		length := monsterSpeed(w, e) * percentLength
		m := motion.Get(e)
		if m.along <= 0 && m.along+length > 0 {
			m.heading = choose(w, e)
		}
		m.from = tileOf(e)
		advance(e, length)
	}
}

func monsterSpeed(w *engine.World, e *donburi.Entry) int {
	it, now, beans := monster.Get(e), engine.The(w, inForce), engine.The(w, maze).beans
	switch {
	case it.state == returning:
		return returnSpeed
	case it.state > returning:
		return penSpeed
	case thingAt(w, tileOf(e), tunnel) != nil:
		return now.tunnels
	case it.state == escaping:
		return now.escaping
	case it.role == pursuer && beans <= hurryBeans/2:
		return now.chasing + 2*hurryStep
	case it.role == pursuer && beans <= hurryBeans:
		return now.chasing + hurryStep
	}
	return now.chasing
}

func choose(w *engine.World, e *donburi.Entry) direction {
	at, heading := tileOf(e), motion.Get(e).heading
	if e.HasComponent(route) {
		if way := route.Get(e).way(at); way != nowhere {
			return way
		}
		arrive(e)
	}
	switch monster.Get(e).state {
	case chasing:
		return bestExit(w, at, heading.opposite(), target(w, e), nearest)
	case escaping:
		return flee(w, at, tileOf(w.First(runner)))
	}
	return pace(w, at, heading)
}

// flee goes the opposite way to a chase that could take any exit. Were turning back ruled out
// of that chase, it would always go on along a corridor, and its opposite only dither.
func flee(w *engine.World, at, player tile) direction {
	if away := bestExit(w, at, nowhere, player, nearest).opposite(); open(w, at, away) {
		return away
	}
	return bestExit(w, at, nowhere, player, farthest)
}

// pace walks up and down the pen.
func pace(w *engine.World, at tile, heading direction) direction {
	if !open(w, at, up) || heading == down && open(w, at, down) {
		return down
	}
	return up
}

// preference is a factor that makes the wanted distance the least.
type preference int

const nearest, farthest preference = +1, -1

// bestExit returns the open direction, other than barred, whose next tile is nearest to a goal
// in a straight line, or farthest from it.
func bestExit(w *engine.World, at tile, barred direction, goal tile, prefer preference) (best direction) {
	least := math.MaxInt
	for _, d := range directions {
		if cost := int(prefer) * squaredDistance(d.step(at), goal); cost < least && d != barred && open(w, at, d) {
			best, least = d, cost
		}
	}
	return best
}
