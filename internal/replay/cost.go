package replay

import (
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// The most time that each part of playing a game again takes on a modest processor.
const (
	startCost  = 250 * time.Microsecond
	spawnCost  = 1500 * time.Nanosecond
	digestCost = 50 * time.Nanosecond // for one entity at one checkpoint
	tickCost   = 700 * time.Nanosecond
	crowdCost  = 5 * time.Nanosecond // for one entity in one tick
	pressCost  = 2 * time.Microsecond
	dropCost   = 15 * time.Microsecond // for the landing and the merges that follow
)

// What each twist adds to those. A game that takes twists as it goes is priced as if it had its whole pool.
const (
	twistStartCost = 25 * time.Microsecond
	twistTickCost  = 50 * time.Nanosecond
	twistDropCost  = 2 * time.Microsecond
)

// maxCrowd is more entities than any mode visits in each tick. A larger board, such as Sokoban's, leaves them alone.
const maxCrowd = 600

// Stride is how many ticks are played again between one offer to stop or to let others work and the next.
const Stride = 4 * engine.CheckpointTicks

// maxCost is more than the longest game that a file may hold costs, unless its board has thousands of pieces.
const maxCost = 3 * time.Minute

// Cost estimates the time that it takes to play the game again, given a session of it that has just begun.
// It reads no clock, so it is the same on every machine.
func (g *Game) Cost(begun *engine.Session) time.Duration {
	entities := time.Duration(begun.World().Count(components.Position))
	checkpoints := time.Duration(g.Ticks/engine.CheckpointTicks + 1)
	twists := time.Duration(len(begun.Setup().Twists) + len(begun.Setup().Pool))
	start := startCost + twists*twistStartCost + entities*spawnCost
	tick := time.Duration(len(begun.Worlds()))*(tickCost+twists*twistTickCost) + min(entities, maxCrowd)*crowdCost
	play := time.Duration(g.Ticks) * tick
	for _, press := range g.Presses {
		play += pressCost
		if press.Action == engine.Drop {
			play += dropCost + twists*twistDropCost
		}
	}
	return start + play + entities*checkpoints*digestCost
}
