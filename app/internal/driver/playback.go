package driver

import (
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// A playback's speed is counted in quarters of real time.
const (
	quarters = 4
	realTime = 2 // among speeds
)

var speeds = []int{1, 2, 4, 8, 16, 40}

// thinkingTicks stands in for the time that the player took where the game waited, which is not recorded.
const thinkingTicks = 14

// Playback runs a recorded game, whose presses fill every seat.
type Playback struct {
	Paused bool

	game    replay.Game
	session *engine.Session
	onTick  func(*engine.World)
	pacer   pacer
	speed   int // among speeds
	credit  int // quarters of a tick that may be run
}

// NewPlayback returns a game at its start. It calls onTick after each tick of each world.
func NewPlayback(mode engine.Mode, game replay.Game, onTick func(*engine.World)) (*Playback, error) {
	session, err := engine.NewSession(mode, game.Setup)
	if err != nil {
		return nil, err
	}
	return &Playback{game: game, session: session, onTick: onTick, speed: realTime}, nil
}

// Session returns the game as far as it has been shown.
func (p *Playback) Session() *engine.Session { return p.session }

// IsAtEnd reports whether all of the game has been shown.
func (p *Playback) IsAtEnd() bool { return p.session.Tick() >= p.game.Ticks }

// IsRunning reports whether time moves the game on.
func (p *Playback) IsRunning() bool { return !p.Paused && !p.IsAtEnd() }

// Speed returns the speed as a multiple of real time.
func (p *Playback) Speed() float64 { return float64(speeds[p.speed]) / quarters }

// ChangeSpeed goes a step faster (+1) or slower (-1).
func (p *Playback) ChangeSpeed(step int) {
	p.speed = min(max(p.speed+step, 0), len(speeds)-1)
}

// Advance runs the ticks that are due.
func (p *Playback) Advance(now time.Duration) {
	if !p.IsRunning() {
		p.pacer.restart(now)
		return
	}
	p.pacer.capCatchUp(now, 1)
	for p.pacer.isDue(now) {
		p.pacer.countTick()
		p.credit += speeds[p.speed]
		p.spendCredit()
	}
}

func (p *Playback) spendCredit() {
	for p.IsRunning() && p.credit >= quarters {
		p.Step()
		p.credit -= quarters
		if p.session.Awaiting() {
			p.credit -= thinkingTicks * quarters
		}
	}
}

// NextTick returns when the picture next changes by itself, or false if it does not.
func (p *Playback) NextTick() (time.Duration, bool) { return p.pacer.after(1), p.IsRunning() }

// Step runs one tick.
func (p *Playback) Step() {
	if p.IsAtEnd() {
		return
	}
	p.session.PlayTo(p.session.Tick()+1, p.game.Presses)
	for _, w := range p.session.Worlds() {
		p.onTick(w)
	}
}

// Seek goes back or on to a tick.
func (p *Playback) Seek(tick int, now time.Duration) {
	p.session.Seek(min(max(tick, 0), p.game.Ticks), p.game.Presses)
	p.credit = 0
	p.pacer.restart(now)
}
