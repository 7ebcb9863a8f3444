package app

import "time"

const (
	maxLead    = 3 // ticks that keys may run ahead of the clock
	maxCatchUp = 5 // ticks made up after a stall; the rest of the time is forgiven
)

// pacer turns time into ticks.
type pacer struct {
	due time.Duration // when the next tick is
}

func (p *pacer) restart(now time.Duration) { p.due = now + Tick }

// forgiveStall bounds the ticks that are owed, to a game that said it would rest for so many.
func (p *pacer) forgiveStall(now time.Duration, rest int) {
	p.due = max(p.due, now-time.Duration(rest+maxCatchUp-2)*Tick)
}

func (p *pacer) owes(now time.Duration) bool { return p.due <= now }

func (p *pacer) mayLead(now time.Duration) bool { return p.due-now <= maxLead*Tick }

func (p *pacer) spend() { p.due += Tick }

// after returns when so many more ticks will have fallen due.
func (p *pacer) after(ticks int) time.Duration { return p.due + time.Duration(ticks-1)*Tick }
