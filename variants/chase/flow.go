package chase

import (
	"puyo64/components"
	"puyo64/engine"
)

// phase is the part of a life that is being played.
type phase uint8

const (
	ready  phase = iota // all stand still until the first direction key, or for readyTicks
	loop                // the chase is on
	caught              // all stand still for caughtTicks, before the next life
)

const (
	readyTicks      = 3 * second
	caughtTicks     = 3 * second / 2
	extraLifePoints = 10000
)

// inLoop has a system run only while the chase is on. Once the last bean is eaten or the player is caught, no
// later system runs, even in that tick.
func inLoop(system func(*engine.World)) func(*engine.World) {
	return func(w *engine.World) {
		if w.Progress().Status == components.Playing && engine.The(w, life).phase == loop {
			system(w)
		}
	}
}

// flow ends the waits before a life and after one, and between rounds.
func flow(w *engine.World) {
	if w.Progress().Status == components.Cleared {
		awaitNextRound(w)
		return
	}
	now := engine.The(w, life)
	if now.phase == loop {
		return
	}
	switch {
	case now.phase == ready && (now.wait == 1 || steering(w.Action()) != nowhere):
		now.phase = loop
	case now.wait == 1:
		beginLife(w)
	default:
		now.wait--
		w.Rest(now.wait)
	}
}

func awaitNextRound(w *engine.World) {
	if w.Action() != engine.Continue {
		w.Await()
		return
	}
	round := engine.The(w, campaign).round + 1
	beginRound(w, round)
	w.Emit(engine.Event{Kind: engine.Advanced, Value: round})
}

func beginRound(w *engine.World, round int) {
	for thing := range w.All(components.Position) {
		thing.Remove()
	}
	engine.The(w, campaign).round = round
	engine.Attach(w, inForce, figuresOf(round))
	w.Progress().Status = components.Playing
	buildMaze(w)
	beginLife(w)
}

// beginLife puts everyone in place, and leaves the beans as they are.
func beginLife(w *engine.World) {
	for mover := range w.All(motion) {
		mover.Remove()
	}
	for item := range w.All(prize) {
		item.Remove()
	}
	engine.Attach(w, life, lifeData{wait: readyTicks})
	engine.Attach(w, escape, escapeData{})
	engine.Attach(w, pen, penData{})
	spawnMover(w, runnerStart, nowhere, engine.With(runner, runnerData{}))
	spawnMover(w, doorstep, left, engine.With(monster, monsterData{role: pursuer}))
	for r := ambusher; r < roles; r++ {
		spawnMover(w, cast[r].seat, up, engine.With(monster, monsterData{role: r, state: queued}))
	}
}

func spawnMover(w *engine.World, at tile, heading direction, kind engine.Part) {
	moving := engine.With(motion, motionData{heading: heading, from: at})
	w.Spawn(engine.With(components.Position, at), moving, kind)
}

func winRound(w *engine.World) {
	w.Progress().Status = components.Cleared
	game := engine.The(w, campaign)
	if game.round == game.rounds {
		w.Progress().Status = components.Won
	}
}

func loseLife(w *engine.World) {
	now := engine.The(w, life)
	now.phase = caught
	now.wait = caughtTicks
	game := engine.The(w, campaign)
	game.lives--
	if game.lives == 0 {
		w.Progress().Status = components.Lost
	}
}

// extraLife rewards a good score once, except in a game of one life.
func extraLife(w *engine.World) {
	game := engine.The(w, campaign)
	if game.firstLives > 1 && !game.rewarded && w.Progress().Score >= extraLifePoints && !w.Progress().Status.Over() {
		game.lives++
		game.rewarded = true
		w.Emit(engine.Event{Kind: engine.Boosted, At: placeOf(w.First(runner))})
	}
}
