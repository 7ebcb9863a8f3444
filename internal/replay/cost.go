package replay

import (
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// The most time that each part of playing a game again takes on a modest processor.
const (
	startCost    = 100 * time.Microsecond
	positionCost = 100 * time.Nanosecond // of a search
	spawnCost    = 1500 * time.Nanosecond
	digestCost   = 50 * time.Nanosecond // for one entity at one checkpoint
	tickCost     = 700 * time.Nanosecond
	pluginCost   = 300 * time.Nanosecond // for one added plugin in one tick
	crowdCost    = 5 * time.Nanosecond   // for one entity in one tick
	pressCost    = 2 * time.Microsecond
)

// maxCrowd is more entities than any mode visits in each tick. A larger board, such as Sokoban's, leaves them alone.
const maxCrowd = 600

// mostHeld is as many of a pool's plugins as a game is priced for having at once.
const mostHeld = 8

// maxCost is more than the longest game that a file may hold costs, unless it has thousands of pieces
// or dozens of twists.
const maxCost = 2 * time.Minute

// Cost estimates the time that it takes to play the game again, given a session of it that has just begun.
// It reads no clock, so it is the same on every machine.
func (g *Game) Cost(begun *engine.Session) time.Duration {
	entities := time.Duration(begun.World().Count(components.Position))
	checkpoints := time.Duration(g.Ticks/engine.CheckpointTicks + 1)
	start := startCost + time.Duration(begun.Searched())*positionCost + entities*spawnCost
	plugins := time.Duration(len(g.Setup.Twists) + min(len(g.Setup.Pool), mostHeld))
	tick := time.Duration(len(begun.Worlds()))*(tickCost+plugins*pluginCost) + min(entities, maxCrowd)*crowdCost
	play := time.Duration(g.Ticks)*tick + time.Duration(len(g.Presses))*pressCost
	return start + play + entities*checkpoints*digestCost
}
