package driver

import (
	"time"

	"puyo64/engine"
)

// Tick is the length of one tick of a game.
const Tick = time.Second / engine.TicksPerSecond

const (
	maxLead    = 3 // ticks that keys may run ahead of the clock
	maxCatchUp = 5 // ticks made up after a stall; the rest of the time is dropped
)

// pacer turns time into ticks.
type pacer struct {
	next time.Duration // when the next tick is due
}

func (p *pacer) restart(now time.Duration) { p.next = now + Tick }

// capCatchUp limits the ticks that are run after a stall. Rest is the planned idle time, in ticks.
func (p *pacer) capCatchUp(now time.Duration, rest int) {
	p.next = max(p.next, now-time.Duration(rest+maxCatchUp-2)*Tick)
}

func (p *pacer) isDue(now time.Duration) bool { return p.next <= now }

func (p *pacer) mayRunEarly(now time.Duration) bool { return p.next-now <= maxLead*Tick }

func (p *pacer) countTick() { p.next += Tick }

// after returns when so many more ticks will have fallen due.
func (p *pacer) after(ticks int) time.Duration { return p.next + time.Duration(ticks-1)*Tick }

// WholeTicks rounds a time in milliseconds to ticks, and to one at least.
func WholeTicks(milliseconds int) time.Duration {
	return max((time.Duration(milliseconds) * time.Millisecond).Round(Tick), Tick)
}
