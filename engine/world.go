package engine

import (
	"fmt"
	"math"

	"puyo64/components"
	"puyo64/view"
)

// TicksPerSecond is the rate at which a frontend runs a game.
const TicksPerSecond = 60

// Clock spells a number of ticks as whole minutes and seconds, such as "1:05".
func Clock(ticks int) string {
	seconds := ticks / TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// forever is the rest of a world that only an action can wake.
const forever = math.MaxInt

// World is one player's game: its entities, and the tick that the systems are working on.
// Worlds share nothing, so each can run in its own goroutine.
type World struct {
	entities
	// Rand is the only source of chance that a system may use.
	Rand Rand

	session  *Session // nil in a copy
	rival    *World
	schedule Schedule
	progress *components.ProgressData
	player   int
	// past is a ring of earlier ticks' events, for the rival to read. It holds twice the rival's
	// delay, because this world may be that delay ahead of a rival that reads that delay behind.
	past [][]Event

	tick      int
	action    Action
	events    []Event
	rest      int    // 0 if no system has said
	system    string // the one that is running
	committed bool
}

// reset empties the world for a new game.
func (w *World) reset(player int, setup Setup, schedule Schedule) {
	*w = World{
		entities: newEntities(),
		Rand:     NewRand(setup.Seed),
		schedule: schedule,
		player:   player,
		past:     make([][]Event, 2*max(setup.RivalDelay, 1)),
	}
	Attach(w, components.Progress, components.ProgressData{})
	w.progress = The(w, components.Progress)
}

// Schedule returns the systems that run the world, with all that a variant has added.
// It must not be changed.
func (w *World) Schedule() Schedule { return w.schedule }

// System returns the name of the system that is running, or "" between ticks.
func (w *World) System() string { return w.system }

// Progress returns the status and the score, to read or change.
func (w *World) Progress() *components.ProgressData { return w.progress }

// Player returns 0, or 1 in the second world of a game for two.
func (w *World) Player() int { return w.player }

// Tick returns the number of the current tick, from 1.
func (w *World) Tick() int { return w.tick }

// Action returns this tick's press, which is mostly [None].
func (w *World) Action() Action { return w.action }

// Emit records a fact.
func (w *World) Emit(e Event) {
	e.Player = w.player
	w.events = append(w.events, e)
}

// Events returns this tick's facts so far.
func (w *World) Events() []Event { return w.events }

// Happened reports whether this tick has had an event of a kind.
func (w *World) Happened(kind EventKind) bool {
	for i := range w.events {
		if w.events[i].Kind == kind {
			return true
		}
	}
	return false
}

// AddScore adds points that were earned at a place.
func (w *World) AddScore(points int, at view.Point) {
	if points != 0 {
		w.progress.Score += points
		w.Emit(Event{Kind: Scored, At: at, Value: points})
	}
}

// Commit ends a move of an untimed game: the presses since the last one, if there were any.
// [Undo] takes it back as a whole.
func (w *World) Commit() { w.committed = true }

// Rest says that, without an action, the picture next changes in so many ticks. A terminal
// then sleeps and runs them all on waking. The shortest rest of a tick holds; with none,
// every tick is drawn.
func (w *World) Rest(ticks int) {
	ticks = max(ticks, 1)
	if w.rest == 0 || ticks < w.rest {
		w.rest = ticks
	}
}

// Await says that nothing at all will happen until the next action, so no ticks need run.
func (w *World) Await() { w.Rest(forever) }

// Awaiting reports whether only an action can change the world.
func (w *World) Awaiting() bool { return w.rest == forever || w.progress.Status.Over() }

func (w *World) run(action Action) {
	w.beginTick(action)
	w.runSystems()
}

func (w *World) beginTick(action Action) {
	w.fileEvents()
	w.tick++
	w.rest = 0
	w.committed = false
	w.action = None
	if action.InGame() {
		w.action = action
	}
}

// fileEvents moves the last tick's events to the ring, and reuses the room of those that they
// replace. A tick without events takes no room there, or a long ring would fill with empty slices.
func (w *World) fileEvents() {
	slot := w.tick % len(w.past)
	spare := w.past[slot][:0]
	w.past[slot] = nil
	if len(w.events) > 0 {
		w.past[slot] = w.events
		w.events = nil
	}
	if cap(spare) > cap(w.events) {
		w.events = spare
	}
}

func (w *World) runSystems() {
	for _, system := range w.schedule {
		w.runSystem(system)
	}
}

func (w *World) runSystem(system System) {
	w.system = system.Name
	system.Run(w)
	w.system = ""
}
