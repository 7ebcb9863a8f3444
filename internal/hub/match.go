package hub

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/online"
)

// match is the server's own copy of a game, which the players' inputs drive.
type match struct {
	id       string
	start    online.Start // without what differs from receiver to receiver
	startsAt time.Time
	session  *engine.Session // nil once the match has ended
	logs     online.Logs
	players  [2]player
	end      *online.End

	// clock is the game time that has passed. It stops while it is the rival's delay ahead of a
	// player, for then the other cannot go on, and that time is counted against the first.
	clock   time.Duration
	clockAt time.Time
}

// player is what a match knows of one seat.
type player struct {
	secret, visit string
	stalled       time.Duration // since their last inputs
	waited        time.Duration // in all
	missedEnd     bool          // they were away when the match ended
}

// timeLeft is how much longer the match will wait for the player.
func (p *player) timeLeft() time.Duration { return min(waitLimit-p.stalled, waitBudget-p.waited) }

// secondsAwaited is the time left, or 0 unless the wait is long enough to be worth showing.
func (p *player) secondsAwaited() int {
	if p.stalled < time.Second/2 {
		return 0
	}
	return int(p.timeLeft()/time.Second) + 1
}

func newMatch(g game, seed uint64, hellos [2]online.Hello, now time.Time) *match {
	m := &match{id: strings.ToLower(rand.Text()[:12]), startsAt: now.Add(countdown), logs: online.NewLogs()}
	m.clockAt = m.startsAt
	m.start = online.Start{Match: m.id, Game: g.Game, Seed: seed, RivalDelay: online.RivalDelay}
	for seat, hello := range hellos {
		m.start.Names[seat] = hello.Name
		m.players[seat] = player{secret: hello.Secret, visit: hello.Visit}
	}
	session, err := engine.NewSession(g.mode, m.start.Setup())
	if err != nil {
		panic(err) // it started when the room was made
	}
	m.session = session
	m.start.Hash = session.Hash()
	return m
}

// startFor returns the whole match so far, for whoever has a seat.
func (m *match) startFor(seat int, now time.Time) *online.Start {
	start := m.start
	start.Seat = seat
	start.Countdown = max(m.startsAt.Sub(now), 0).Milliseconds()
	for i := range m.logs {
		start.Inputs[i] = m.logs[i].InputsAfter(0, m.id)
	}
	return &start
}

// catchUp sends the match to someone who has just come, unless it is over and none of their business.
func (m *match) catchUp(c *connection, seat int, now time.Time) {
	continues, missedEnd := true, false
	if seat != online.NoSeat && m.players[seat].secret != c.hello.Secret {
		seat = online.NoSeat // they have the seat, but somebody else played the match
	}
	if seat != online.NoSeat {
		p := &m.players[seat]
		continues, missedEnd = p.visit == c.hello.Visit, p.missedEnd
		p.visit, p.missedEnd = c.hello.Visit, false
	}
	if m.end != nil && !missedEnd && c.hello.Match != m.id {
		return
	}
	start := m.startFor(seat, now)
	start.Continues = continues
	c.send(online.Message{Start: start})
	if m.end != nil {
		c.send(online.Message{End: m.end})
	}
}

// play runs a seat's next inputs. It fails, and keeps nothing of them, if no true client could have sent them.
func (m *match) play(inputs *online.Inputs, now time.Time) error {
	m.runClock(now)
	seat := inputs.Seat
	log := m.logs[seat]
	err := log.Add(inputs)
	switch {
	case err != nil:
		return err
	case inputs.To == inputs.From:
		return errors.New("the inputs hold no tick")
	case inputs.To > m.logs[1-seat].Tick+online.RivalDelay:
		return fmt.Errorf("tick %d cannot have been played without the rival's inputs", inputs.To)
	case inputs.To > int(m.clock/online.Tick)+online.RivalDelay+earlyTicks:
		return fmt.Errorf("tick %d is in the future", inputs.To)
	case len(log.Presses) > maxPresses:
		return fmt.Errorf("the limit is %d presses in a match", maxPresses)
	}
	logs := m.logs
	logs[seat] = log
	logs.Play(m.session)
	w := m.session.Worlds()[seat]
	if inputs.Hash != 0 && w.Tick() == inputs.To && inputs.Hash != w.Hash() {
		return fmt.Errorf("the world differs from the server's at tick %d", inputs.To)
	}
	m.logs = logs
	m.players[seat].stalled = 0
	m.judge()
	return nil
}

// judge ends the match if both worlds have reached its end.
func (m *match) judge() {
	status, tick := m.session.Status(), m.session.Tick()
	if !m.session.InStep() || !status.Over() && tick < online.MaxMatchTicks {
		return
	}
	winner := online.NoSeat
	switch status {
	case components.Won:
		winner = 0
	case components.Lost:
		winner = 1
	}
	m.finish(online.End{Tick: tick, Winner: winner})
}

func (m *match) forfeit(seat int) {
	m.finish(online.End{Tick: m.reached(), Winner: 1 - seat, Forfeit: true})
}

func (m *match) finish(end online.End) {
	end.Match = m.id
	m.end = &end
	m.session = nil
}

// reached returns the last tick that both players have played.
func (m *match) reached() int { return min(m.logs[0].Tick, m.logs[1].Tick) }

func (m *match) runClock(now time.Time) {
	if !now.After(m.clockAt) {
		return
	}
	due := m.clock + now.Sub(m.clockAt)
	m.clockAt = now
	m.clock = min(due, time.Duration(m.reached()+online.RivalDelay)*online.Tick)
	for seat := range m.players {
		if m.logs[seat].Tick == m.reached() {
			m.players[seat].stalled += due - m.clock
			m.players[seat].waited += due - m.clock
		}
	}
}

// advance ends the match if it has waited too long for a player.
func (m *match) advance(now time.Time) {
	m.runClock(now)
	firstGone, secondGone := m.players[0].timeLeft() <= 0, m.players[1].timeLeft() <= 0
	switch {
	case firstGone && secondGone:
		m.finish(online.End{Tick: m.reached(), Winner: online.NoSeat, Forfeit: true})
	case firstGone:
		m.forfeit(0)
	case secondGone:
		m.forfeit(1)
	}
}
