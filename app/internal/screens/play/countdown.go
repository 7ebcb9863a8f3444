package play

import "time"

const (
	countFrom = 3
	countBeat = 700 * time.Millisecond
)

// countdown is the part of a play screen that shows the boards for a moment before their clock starts.
type countdown struct {
	count    int // on show, or 0 if the game is not being counted down
	nextBeat time.Duration
}

func (p *screen) isCountingDown() bool { return p.count > 0 && !p.paused }

// countDown holds the clock, and counts. A match with a remote player has its own start.
func (p *screen) countDown() {
	if p.Driver.HasRemote() || p.IsUntimed() {
		return
	}
	p.Driver.Pause(p.shell.Now())
	p.countdown = countdown{count: countFrom, nextBeat: p.shell.Now() + countBeat}
}

// advanceCountdown takes one beat at most, so that a slow start or a stall cannot swallow the count.
func (p *screen) advanceCountdown() {
	if !p.isCountingDown() || p.shell.Now() < p.nextBeat {
		return
	}
	p.count--
	p.nextBeat = p.shell.Now() + countBeat
	p.shell.Redraw()
	if p.count == 0 {
		p.Driver.Resume(p.shell.Now())
	}
}

func (p *screen) drawCountdown() {
	for i := range p.Boards {
		p.Boards[i].Countdown = p.count
	}
}
