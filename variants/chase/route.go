package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
)

// distances has for each tile how many tiles make up the shortest way from it to a goal: 1 for
// the goal itself, and 0 for a wall.
type distances [rows][columns]uint8

func (d *distances) at(t tile) *uint8 { return &d[t.Row][t.Column] }

// send puts a monster in a state in which it walks to a goal. Only then may it pass the gate.
func send(w *engine.World, e *donburi.Entry, as state, goal tile) {
	monster.Get(e).state = as
	e.AddComponent(route)
	route.SetValue(e, distancesTo(w, goal))
}

func distancesTo(w *engine.World, goal tile) (d distances) {
	*d.at(goal) = 1
	for frontier := []tile{goal}; len(frontier) > 0; frontier = frontier[1:] {
		for _, way := range directions {
			next := way.step(frontier[0])
			if *d.at(next) == 0 && thingAt(w, next, wall) == nil {
				*d.at(next) = *d.at(frontier[0]) + 1
				frontier = append(frontier, next)
			}
		}
	}
	return d
}

// way returns the first step of the shortest way from a tile, which is nowhere at the goal.
func (d *distances) way(from tile) direction {
	for _, way := range directions {
		next := *d.at(way.step(from))
		if next != 0 && next < *d.at(from) {
			return way
		}
	}
	return nowhere
}

// arrive ends a monster's route: in the pen it recovers, and outside it joins the chase.
func arrive(e *donburi.Entry) {
	e.RemoveComponent(route)
	it := monster.Get(e)
	if it.state == returning {
		it.state = recovering
		it.wait = recoveryTicks
	} else {
		it.state = chasing
	}
}
