package screens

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

func (p *play) isCountingDown() bool { return p.count > 0 && !p.paused }

// countDown holds the clock, and counts. A match with a remote player has its own start.
func (p *play) countDown() {
	if p.driver.HasRemote() || p.isUntimed() {
		return
	}
	p.driver.Pause(p.shell.now)
	p.countdown = countdown{count: countFrom, nextBeat: p.shell.now + countBeat}
}

// advanceCountdown takes one beat at most, so that a slow start or a stall cannot swallow the count.
func (p *play) advanceCountdown() {
	if !p.isCountingDown() || p.shell.now < p.nextBeat {
		return
	}
	p.count--
	p.nextBeat = p.shell.now + countBeat
	p.shell.dirty = true
	if p.count == 0 {
		p.driver.Resume(p.shell.now)
	}
}

func (p *play) drawCountdown() {
	for i := range p.boards {
		p.boards[i].Countdown = p.count
	}
}
