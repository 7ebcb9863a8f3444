package driver

import (
	"slices"
	"time"

	"puyo64/engine"
)

// With a remote seat the worlds run apart. A local world follows the clock, and a remote one follows
// the presses that have arrived. Each may lead the other by the setup's RivalDelay, so a local
// world waits only when the news is later than that.

// HasRemote reports whether a world is played on another machine.
func (d *Driver) HasRemote() bool { return slices.ContainsFunc(d.seats, isRemote) }

func isRemote(seat Seat) bool {
	_, ok := seat.(*Remote)
	return ok
}

// IsAwaitingRemote reports whether no tick can run until more presses arrive.
func (d *Driver) IsAwaitingRemote() bool {
	if !d.HasRemote() {
		return false
	}
	for player, seat := range d.seats {
		if !isRemote(seat) {
			return !d.session.CanStep(player)
		}
	}
	return true
}

// maxCatchUpApart is the most ticks that are made up after a slow frame. The other side's clock has not
// stopped, so time that is dropped here is time that it will have to wait.
const maxCatchUpApart = 30

// advanceApart is Advance with a remote seat. The clock runs whatever the worlds await, since the
// other side needs their ticks, and only time spent waiting for that side is not made up.
func (d *Driver) advanceApart(now time.Duration) {
	d.advanceRemotes(now)
	if d.stalled {
		d.pacer.restart(now - Tick)
	}
	d.pacer.capCatchUp(now, maxCatchUpApart)
	for d.IsRunning() && !d.IsAwaitingRemote() {
		claimed := d.claimTimedTick(now)
		if !claimed {
			break
		}
		d.stepLocals(now)
	}
	d.stalled = d.IsAwaitingRemote()
}

func (d *Driver) stepLocals(now time.Duration) {
	for player, seat := range d.seats {
		if !isRemote(seat) {
			d.stepOne(d.session.Worlds()[player], now)
		}
	}
	d.advanceRemotes(now)
}

// advanceRemotes runs the remote worlds as far as their presses are known.
func (d *Driver) advanceRemotes(now time.Duration) {
	for stepped := true; stepped; {
		stepped = false
		for player, w := range d.session.Worlds() {
			remote, ok := d.seats[player].(*Remote)
			if ok && remote.knows(w.Tick()+1) && d.session.CanStep(player) {
				d.stepOne(w, now)
				stepped = true
			}
		}
	}
}

func (d *Driver) stepOne(w *engine.World, now time.Duration) {
	action := d.seats[w.Player()].action(w, now)
	d.stepping = true
	d.session.StepPlayer(w.Player(), action)
	d.stepping = false
	d.afterTick(w, now)
}
