// Package driver decides who gives each world of a game its actions, and when a tick may run.
//
// A [Driver] runs a live game with a [Seat] for each world, and no seat is special: the person at
// this machine may have either, both or neither. A [Playback] runs a recorded game.
package driver

import (
	"slices"
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// Driver runs a session against the clock.
type Driver struct {
	session *engine.Session
	seats   []Seat
	onTick  func(*engine.World)
	pacer   pacer
	untimed bool // which a game declares once, at its start

	paused   bool
	pausedAt time.Duration
	stalled  bool // the last Advance ended waiting for a remote seat
	stepping bool // stays set if a system panics
}

// New returns a driver with a seat for each world. It calls onTick after each tick of each world.
func New(session *engine.Session, seats []Seat, onTick func(*engine.World)) *Driver {
	untimed := session.Untimed()
	for _, seat := range seats {
		if person, ok := seat.(*Person); ok {
			person.untimed = untimed
		}
	}
	return &Driver{session: session, seats: seats, onTick: onTick, untimed: untimed}
}

// Start starts the clock. It runs a new game's first tick, so that the first picture has something in play.
func (d *Driver) Start(now time.Duration) {
	d.pacer.restart(now)
	if d.World().Tick() == 0 {
		d.step(now)
	}
}

// Person returns the person at a world, or nil if someone else plays it.
func (d *Driver) Person(player int) *Person {
	if player < 0 || player >= len(d.seats) {
		return nil
	}
	person, _ := d.seats[player].(*Person)
	return person
}

// World returns the world from whose side the game is seen: the first that a person here plays.
func (d *Driver) World() *engine.World {
	for player, w := range d.session.Worlds() {
		if d.Person(player) != nil {
			return w
		}
	}
	return d.session.World()
}

// Status returns how the game stands in [Driver.World].
func (d *Driver) Status() components.Status { return d.World().Progress().Status }

// IsRunning reports whether the game takes actions and, unless it awaits one, time. A game with a
// remote seat runs on between its rounds, because nobody can press a key for the other side.
func (d *Driver) IsRunning() bool {
	if d.HasRemote() {
		return !d.session.Status().Over() || !d.session.InStep()
	}
	playedApart := d.World().RivalDelay() > 1 // as is a match that has been taken over from its replay
	return !d.paused && (d.Status() == components.Playing || playedApart && !d.Status().Over())
}

// IsMidTick reports whether a system has panicked, so that the worlds must not be saved.
func (d *Driver) IsMidTick() bool { return d.stepping }

// Advance runs the ticks that are due. A queued action runs the next tick a little early.
func (d *Driver) Advance(now time.Duration) {
	if d.HasRemote() {
		d.advanceApart(now)
		return
	}
	if d.IsRunning() && !d.session.Awaiting() {
		d.pacer.capCatchUp(now, d.session.Rest())
	}
	for d.IsRunning() {
		claimed := d.claimTick(now)
		if !claimed {
			return
		}
		d.step(now)
	}
}

// claimTick reports whether a tick may run now, and if so counts it against the clock.
func (d *Driver) claimTick(now time.Duration) bool {
	if d.session.Awaiting() {
		d.pacer.restart(now)
		return d.hasAction(now)
	}
	return d.claimTimedTick(now)
}

func (d *Driver) claimTimedTick(now time.Duration) bool {
	takesKeys := !d.untimed || d.session.Ready()
	early := takesKeys && d.pacer.mayRunEarly(now) && d.hasAction(now)
	if !early && !d.pacer.isDue(now) {
		return false
	}
	d.pacer.countTick()
	return true
}

// hasAction reports whether a person has an action that a tick may take now.
func (d *Driver) hasAction(now time.Duration) bool {
	for player, w := range d.session.Worlds() {
		person := d.Person(player)
		if person != nil && person.prepare(w, now) {
			return true
		}
	}
	return false
}

func (d *Driver) hasQueue() bool {
	return slices.ContainsFunc(d.seats, func(seat Seat) bool {
		person, ok := seat.(*Person)
		return ok && len(person.queue) > 0
	})
}

// step runs one tick of every world that is played on this machine.
func (d *Driver) step(now time.Duration) {
	if d.HasRemote() {
		d.stepLocals(now)
		return
	}
	var actions [2]engine.Action
	for player, w := range d.session.Worlds() {
		keepsQueue := d.untimed && !d.session.Ready() && d.Person(player) != nil
		if !keepsQueue {
			actions[player] = d.seats[player].action(w, now)
		}
	}
	d.stepAll(actions, now)
}

func (d *Driver) stepAll(actions [2]engine.Action, now time.Duration) {
	d.stepping = true
	d.session.Step(actions[:]...)
	d.stepping = false
	for _, w := range d.session.Worlds() {
		d.afterTick(w, now)
	}
}

func (d *Driver) afterTick(w *engine.World, now time.Duration) {
	person := d.Person(w.Player())
	if person != nil {
		person.observe(w, now)
	}
	d.onTick(w)
}

// Continue goes on from a cleared stage or round.
func (d *Driver) Continue(now time.Duration) {
	d.pacer.restart(now)
	d.stepAll([2]engine.Action{engine.Continue, engine.Continue}, now)
}

// drainLimit bounds the ticks of Drain, in a mode that never awaits.
const drainLimit = 600 * engine.TicksPerSecond

// Drain plays out at once what has been typed ahead in an untimed game, so that an undo or a hint,
// which waits for no tick, still comes after it.
func (d *Driver) Drain(now time.Duration) {
	if !d.untimed || !d.hasQueue() {
		return
	}
	for range drainLimit {
		if !d.IsRunning() || d.session.Ready() && !d.hasAction(now) {
			break
		}
		d.step(now)
	}
	d.pacer.restart(now)
}

// ClearQueues forgets the actions that no tick has taken.
func (d *Driver) ClearQueues() {
	for player := range d.seats {
		person := d.Person(player)
		if person != nil {
			person.queue = nil
		}
	}
}

// Rewound tells the driver that the session has been taken to another point, as by an undo.
func (d *Driver) Rewound(now time.Duration) {
	d.pacer.restart(now)
	for player := range d.seats {
		person := d.Person(player)
		if person != nil {
			person.forgetPiece()
		}
	}
}

// IsPaused reports whether the clock is stopped.
func (d *Driver) IsPaused() bool { return d.paused }

// Pause stops the clock.
func (d *Driver) Pause(now time.Duration) {
	d.ClearQueues()
	if !d.paused {
		d.paused = true
		d.pausedAt = now
	}
}

// Resume shifts the clock by the length of the pause, so that pausing neither gains nor loses time.
func (d *Driver) Resume(now time.Duration) {
	if d.paused {
		d.paused = false
		d.pacer.next += now - d.pausedAt
	}
}

// NextTick returns when the picture next changes by itself, or false if only input can change it.
func (d *Driver) NextTick(now time.Duration) (time.Duration, bool) {
	switch {
	case !d.IsRunning() || d.IsAwaitingRemote():
		return 0, false
	case d.hasQueue():
		return now + Tick, true
	case d.session.Awaiting() && !d.HasRemote():
		return 0, false
	case d.mayActNextTick():
		return d.pacer.after(1), true
	}
	return d.pacer.after(d.session.Rest()), true
}

// mayActNextTick reports whether something may happen in the next tick although the world is resting: a bot
// may act, or a system may answer an event of the last tick.
func (d *Driver) mayActNextTick() bool {
	for player, w := range d.session.Worlds() {
		if d.Person(player) == nil || len(w.Events()) > 0 {
			return true
		}
	}
	return false
}
