package driver

import (
	"time"

	"puyo64/engine"
	"puyo64/internal/pool"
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

// stridesPerFrame is how far a seek goes before the screen is drawn and keys are read again.
const stridesPerFrame = 16

// Playback runs a recorded game, whose presses fill every seat.
type Playback struct {
	Paused bool

	game    replay.Game
	session *engine.Session
	onTick  func(*engine.World)
	pacer   pacer
	speed   int // among speeds
	credit  int // quarters of a tick that may be run

	searches  *pool.Share
	isSeeking bool
	sought    int // the tick that is being gone to
}

// NewPlayback returns a game at its start. It calls onTick after each tick of each world, and seeks in a
// share of the processor.
func NewPlayback(mode engine.Mode, game replay.Game, searches *pool.Share, onTick func(*engine.World)) (*Playback, error) {
	session, err := engine.NewSession(mode, game.Setup)
	if err != nil {
		return nil, err
	}
	return &Playback{game: game, session: session, searches: searches, onTick: onTick, speed: realTime}, nil
}

// Session returns the game as far as it has been shown.
func (p *Playback) Session() *engine.Session { return p.session }

// IsAtEnd reports whether all of the game has been shown.
func (p *Playback) IsAtEnd() bool { return p.Tick() >= p.game.Ticks }

// Tick returns the place in the game. During a long seek it is where that leads, and the session lags behind.
func (p *Playback) Tick() int {
	if p.isSeeking {
		return p.sought
	}
	return p.session.Tick()
}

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
	if p.isSeeking {
		p.Seek(p.sought, now)
		return
	}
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
func (p *Playback) NextTick() (time.Duration, bool) {
	return p.pacer.after(1), p.IsRunning() || p.isSeeking
}

// Step runs one tick.
func (p *Playback) Step() {
	if p.IsAtEnd() || p.isSeeking {
		return
	}
	p.session.PlayTo(p.session.Tick()+1, p.game.Presses)
	for _, w := range p.session.Worlds() {
		p.onTick(w)
	}
}

// Seek goes back or on to a tick. A long way takes several calls of Advance, and a later seek replaces it.
func (p *Playback) Seek(tick int, now time.Duration) {
	p.sought = min(max(tick, 0), p.game.Ticks)
	p.isSeeking = true
	for strides := 0; p.isSeeking && strides < stridesPerFrame; strides++ {
		p.searches.Do(func() { p.isSeeking = !p.session.SeekToward(p.sought, p.game.Presses, replay.Stride) })
	}
	p.credit = 0
	p.pacer.restart(now)
}
