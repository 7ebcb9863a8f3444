package online

import (
	"time"

	"puyo64/engine"
)

const (
	// Tick is the length of one tick.
	Tick = time.Second / engine.TicksPerSecond
	// maxCatchUp is the most time that a bot makes up after it has been held up.
	maxCatchUp = 500 * time.Millisecond
	// botPatience is how long a bot tries to get back to a server. A person decides that for themselves.
	botPatience = 2 * time.Minute
)

// Bot plays a client's seat with a pilot, in real time.
type Bot struct {
	*Client
	newPilot func(*Match) engine.Pilot

	playing  *Match
	pilot    engine.Pilot
	nextTick time.Duration
}

// NewBot returns a bot that wants to play, and asks for a new pilot for each match.
func NewBot(config Config, newPilot func(*Match) engine.Pilot) *Bot {
	return &Bot{Client: NewClient(config), newPilot: newPilot}
}

// Update is [Client.Update], and then runs the ticks that are due.
func (b *Bot) Update(now time.Duration) {
	b.Client.Update(now)
	b.stopIfInVain(now)
	if b.match == nil && !b.willPlay {
		b.AskToPlay() // whatever the room plays
	}
	if b.err != nil || !b.isPlaying() {
		return
	}
	m := b.match
	if m != b.playing {
		b.playing = m
		b.pilot = b.newPilot(m)
		b.nextTick = m.StartsAt
	}
	b.nextTick = max(b.nextTick, now-maxCatchUp)
	m.Logs.Play(m.Session)
	for b.nextTick <= now {
		b.nextTick += Tick
		if m.Session.CanStep(m.Seat) {
			w := m.Session.Worlds()[m.Seat]
			m.Session.StepPlayer(m.Seat, b.pilot(w))
			m.Logs.Play(m.Session)
			b.Played(w)
		}
	}
}

// stopIfInVain stops a bot whose match is void, whose server has never answered, or whose server stays away.
func (b *Bot) stopIfInVain(now time.Duration) {
	switch {
	case b.match != nil && b.match.End != nil && b.match.End.WhyVoid() != nil:
		b.stop(b.match.End.WhyVoid())
	case b.trouble != nil && (b.room == nil || now-b.heardAt > botPatience):
		b.stop(b.trouble)
	}
}
