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

// The limits of one match.
const (
	countdown  = 3 * time.Second
	maxPresses = 30_000 // of one player
	// earlyTicks is how far past the server's clock and the rival's delay a player's clock may run.
	earlyTicks = 120
)

// match is the server's own copy of a game, which the players' inputs drive.
type match struct {
	id       string
	start    online.Start // without what differs from receiver to receiver
	startsAt time.Time
	session  *engine.Session // nil once the match has ended
	logs     online.Logs
	players  [2]player
	waits    waits
	end      *online.End

	// clock is the game time that has passed. It stops while it is the rival's delay ahead of a
	// player, for then the other cannot go on.
	clock   time.Duration
	clockAt time.Time
}

// player is what a match knows of one seat.
type player struct {
	secret, visit string
	movedOn       bool // from the verdict, by asking for another match or by leaving
}

func newMatch(g *game, seed uint64, hellos [2]online.Hello, now time.Time) *match {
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
	m.start.Digest = session.Digest()
	m.start.Hash = startHash(g.Mode, session)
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
// So a player who reloads on a result sees it again.
func (m *match) catchUp(c *connection, seat int, now time.Time) {
	continues, movedOn := true, true
	if seat != online.NoSeat && m.players[seat].secret != c.hello.Secret {
		seat = online.NoSeat // they have the seat, but somebody else played the match
	}
	if seat != online.NoSeat {
		p := &m.players[seat]
		continues = p.visit == c.hello.Visit
		movedOn = p.movedOn
		p.visit = c.hello.Visit
	}
	if m.end != nil && movedOn && c.hello.Match != m.id {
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
func (m *match) play(inputs *online.Inputs) error {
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
	if inputs.Digest != 0 && w.Tick() == inputs.To && inputs.Digest != w.Digest() {
		return fmt.Errorf("the world differs from the server's at tick %d", inputs.To)
	}
	m.logs = logs
	m.waits.endStretch(seat)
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

// forfeit ends the match before its game has ended. With no winner it is a draw, or void.
func (m *match) forfeit(winner int, cause online.Cause) {
	m.finish(online.End{Tick: m.logs.Reached(), Winner: winner, Forfeit: true, Cause: cause})
}

func (m *match) finish(end online.End) {
	end.Match = m.id
	m.end = &end
	m.session = nil
}

// runClock lets game time pass, and accounts for the time in which it could not.
func (m *match) runClock(now time.Time, present [2]bool) {
	elapsed := now.Sub(m.clockAt)
	if elapsed <= 0 {
		return
	}
	due, reached := m.clock+elapsed, m.logs.Reached()
	m.clockAt = now
	m.clock = min(due, time.Duration(reached+online.RivalDelay)*online.Tick)
	late := [2]bool{m.logs[0].Tick == reached, m.logs[1].Tick == reached}
	m.waits.count(elapsed, due-m.clock, late, present)
}

// endIfOverdue ends the match if it has waited too long.
func (m *match) endIfOverdue() {
	firstGone, secondGone := m.waits.timeLeft(0) <= 0, m.waits.timeLeft(1) <= 0
	switch {
	case firstGone && secondGone:
		m.forfeit(online.NoSeat, online.Absent)
	case firstGone:
		m.forfeit(1, online.Absent)
	case secondGone:
		m.forfeit(0, online.Absent)
	case m.waits.isDeserted():
		m.forfeit(online.NoSeat, online.Deserted)
	}
}
