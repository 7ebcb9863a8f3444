package main

import (
	"math"

	"puyo64/engine"
)

const (
	tries = 2500 // rooms for each level
	slack = 8    // how much worse a room may be and still be kept, at first
)

// candidate is a room, the best position to start from in it, and how good a level they make.
type candidate struct {
	room
	start position
	merit int
}

// search improves an empty hall by small random changes. It accepts a change for the worse less often as it
// goes on.
func (r recipe) search() candidate {
	random := engine.NewRand(r.seed)
	current := r.judge(r.vary(room{floor: r.area()}, &random))
	best := current
	for left := tries; left > 0; left-- {
		next := r.judge(r.vary(current.room, &random))
		if next.merit >= current.merit-random.Intn(1+slack*left/tries) {
			current = next
		}
		if next.merit > best.merit {
			best = next
		}
	}
	return best
}

// judge prizes a level that takes the recipe's pushes because boxes are in each other's way, not
// because they have far to go, and that does so in a small, tidy room.
func (r recipe) judge(rm room) candidate {
	starts, pushes := rm.pullBack(r.pushes)
	best := candidate{room: rm, merit: math.MinInt}
	for _, start := range starts {
		detour := min(pushes-rm.distance(start.boxes), r.detour)
		merit := 3*detour - 5*(start.boxes&rm.goals).count()
		if merit > best.merit {
			best.start = start
			best.merit = merit
		}
	}
	best.merit -= 4*(r.pushes-pushes) + 2*r.clutter(rm) + rm.floor.count()/2
	return best
}
