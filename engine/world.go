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

// forever is the length of the rest, in ticks, of a world that only an action can wake.
const forever = math.MaxInt

// maxEvents is far more than any tick emits, unless its systems answer their own events without end.
const maxEvents = 1 << 16

// World is one player's game: its entities, and the tick that the systems are working on.
// Worlds share nothing, so each can run in its own goroutine.
type World struct {
	entities
	// Rand is the source of chance for the mode's own systems. A plugin has [World.Luck].
	Rand Rand
	seed uint64
	luck []pluginLuck

	session  *Session // nil in a copy
	rival    *World
	lineup   *lineup
	running  *lineup // as it was when this tick began
	progress *components.ProgressData
	player   int
	// past is a ring of earlier ticks' events, for the rival to read. It holds twice the rival's
	// delay, because this world may be that delay ahead of a rival that reads that delay behind.
	past       [][]Event
	rivalDelay int
	image      *image      // nil unless the world began as a copy
	stepping   bool        // [World.Step] has begun a tick, and has not finished it
	keepGoing  func() bool // nil unless [Mode.HintWhile] is running

	tick      int
	action    Action
	events    []Event
	rest      int    // 0 if no system has said
	source    string // the ID of the plugin that is running
	committed bool
	invited   bool
	failure   *failure
}

// reset empties the world for a new game.
func (w *World) reset(player int, setup Setup, lineup *lineup) {
	*w = World{
		entities:   newEntities(),
		Rand:       NewRand(setup.Seed),
		seed:       setup.Seed,
		lineup:     lineup,
		player:     player,
		rivalDelay: max(setup.RivalDelay, 1),
	}
	w.past = make([][]Event, 2*w.rivalDelay)
	Attach(w, components.Progress, components.ProgressData{})
	w.progress = The(w, components.Progress)
}

// Schedule returns the systems that run the world, with those of its plugins.
// It must not be changed.
func (w *World) Schedule() Schedule { return w.lineup.schedule }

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
	if len(w.events) == maxEvents {
		panic(fmt.Sprintf("engine: a loop of triggers has emitted %d events in one tick, the last a %v by plugin %q; "+
			"answer each event once, by ranging over Events", maxEvents, e.Kind, w.source))
	}
	e.Player = w.player
	e.Source = w.source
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

// CountEvents returns how many events of a kind this tick has had.
func (w *World) CountEvents(kind EventKind) int {
	count := 0
	for i := range w.events {
		if w.events[i].Kind == kind {
			count++
		}
	}
	return count
}

// AddScore adds points that were earned at a place.
func (w *World) AddScore(points int, at view.Point) {
	if points != 0 {
		w.progress.Score += points
		w.Emit(Event{Kind: Scored, At: at, Value: points})
	}
}

// failure is why a game broke off.
type failure struct{ err error }

// Immutable lets copies of a world share the error.
func (*failure) Immutable() {}

// Fail ends a game that cannot go on, such as one whose board never comes to rest. It counts as lost.
func (w *World) Fail(err error) {
	w.failure = &failure{err}
	w.progress.Status = components.Lost
}

// Err returns what [World.Fail] was given, or nil.
func (w *World) Err() error {
	if w.failure == nil {
		return nil
	}
	return w.failure.err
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

// Invite says that an untimed game is ready for the player's next move. Use it where another system has a
// timer running, which keeps the world from [World.Await]: the player's keys are then still passed on.
func (w *World) Invite() { w.invited = true }

// Awaiting reports whether only an action can change the world.
func (w *World) Awaiting() bool { return w.rest == forever || w.progress.Status.Over() }

func (w *World) run(action Action) {
	w.beginTick(action)
	w.runSystems()
}

func (w *World) beginTick(action Action) {
	w.fileEvents()
	w.running = w.lineup
	w.tick++
	w.rest = 0
	w.committed = false
	w.invited = false
	w.action = None
	if action.InGame() {
		w.action = action
	}
}

// fileEvents moves the last tick's events to the ring, and reuses the room of those that they
// replace. A tick without events takes no room there, or a long ring would fill with empty slices.
func (w *World) fileEvents() {
	if w.rival == nil {
		w.events = w.events[:0]
		return
	}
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
	for i := range w.running.schedule {
		w.runSystem(&w.running.schedule[i])
	}
}

// runSystem runs a system if its condition holds, and reports whether it did.
func (w *World) runSystem(system *System) bool {
	if system.When.Holds != nil && !system.When.Holds(w) {
		return false
	}
	if w.lineup != w.running && system.plugin != "" && w.Plugin(system.plugin) == nil {
		return false // its plugin was removed earlier in this tick
	}
	w.source = system.plugin
	system.Run(w)
	w.source = ""
	return true
}
