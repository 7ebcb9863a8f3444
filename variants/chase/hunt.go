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
	it := monster.Get(e)
	now := engine.The(w, inForce)
	beans := engine.The(w, maze).beans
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

// choose returns the way that a monster takes from the tile that it is on.
func choose(w *engine.World, e *donburi.Entry) direction {
	at := tileOf(e)
	heading := motion.Get(e).heading
	if e.HasComponent(route) {
		way := route.Get(e).way(at)
		if way != nowhere {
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

// flee goes the opposite way to the exit nearest the player. That exit may be behind the monster:
// otherwise it would always be the one ahead in a corridor, and the monster would only dither.
func flee(w *engine.World, at, player tile) direction {
	away := bestExit(w, at, nowhere, player, nearest).opposite()
	if open(w, at, away) {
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

// preference multiplies a distance, so that the wanted exit, nearest or farthest, has the least product.
type preference int

const nearest, farthest preference = +1, -1

// bestExit returns the open direction, other than barred, whose next tile is nearest to a goal
// in a straight line, or farthest from it.
func bestExit(w *engine.World, at tile, barred direction, goal tile, prefer preference) (best direction) {
	least := math.MaxInt
	for _, d := range directions {
		cost := int(prefer) * squaredDistance(d.step(at), goal)
		if cost < least && d != barred && open(w, at, d) {
			best = d
			least = cost
		}
	}
	return best
}
