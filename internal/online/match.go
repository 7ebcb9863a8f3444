package online

import (
	"fmt"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
)

// Match is a match as one client knows it. Whoever uses the client steps its session: the local
// world by the clock, telling [Client.Played] of each tick, and the others by their logs.
type Match struct {
	ID       string
	Mode     engine.Mode
	Names    [2]string
	Seat     int           // the client's own, or NoSeat
	StartsAt time.Duration // when the first tick is due
	Session  *engine.Session
	Logs     Logs
	End      *End // nil until there is a verdict

	sent      int  // the last tick of the client's own that the server has been told of
	conceding bool // the player has conceded, whether or not the server has heard
	// settled is the match with both worlds in step, which the live session seldom is. It is made for the first replay.
	settled *engine.Session
}

// newMatch begins a match, and plays it as far as it has gone.
func newMatch(start *Start, modes []engine.Mode) (*Match, error) {
	otherVersion := Refusal{Reason: OtherVersion}.Err()
	mode, found := engine.FindMode(modes, start.Game.Mode)
	if !found || !mode.PlaysOnline() {
		return nil, otherVersion
	}
	err := start.Game.checkTwists(modes)
	if err != nil {
		return nil, err
	}
	session, err := engine.NewSession(mode, start.Setup())
	if err != nil || start.Digest != 0 && start.Digest != session.Digest() {
		return nil, otherVersion
	}
	m := &Match{ID: start.Match, Mode: mode, Seat: start.Seat, Session: session, Logs: NewLogs()}
	for seat := range m.Logs {
		m.Names[seat] = CleanName(start.Names[seat])
		m.restore(&start.Inputs[seat])
	}
	m.Logs.Play(session)
	return m, nil
}

// restore takes the server's whole log of a seat. The client's own may have gone further.
func (m *Match) restore(whole *Inputs) {
	if whole.Seat == m.Seat {
		m.sent = whole.To
	}
	if whole.To > m.Logs[whole.Seat].Tick {
		log := Log{Seat: whole.Seat}
		_ = log.Add(whole) // Decode has seen that it begins at tick 0
		m.Logs[whole.Seat] = log
	}
}

// isOn reports whether the match has no verdict yet. A nil match is not on.
func (m *Match) isOn() bool { return m != nil && m.End == nil }

// void ends a match that the server will never judge.
func (m *Match) void(cause Cause) {
	if m.isOn() {
		m.End = &End{Match: m.ID, Tick: m.Logs.Reached(), Winner: NoSeat, Forfeit: true, Cause: cause}
	}
}

// Outcome returns how a match that has ended went for the client's seat, or for a spectator, the first seat.
func (m *Match) Outcome() components.Status {
	switch m.End.Winner {
	case NoSeat:
		return components.Drawn
	case max(m.Seat, 0):
		return components.Won
	}
	return components.Lost
}

// Replay returns the match as it is stored. Both players get the same game. One that is still on,
// or void, is unfinished, and goes as far as both players' presses are known.
func (m *Match) Replay(date time.Time) (replay.Game, error) {
	last := m.Logs.Reached()
	if m.End != nil {
		last = min(last, m.End.Tick)
	}
	if m.settled == nil || m.settled.Tick() > last {
		fresh, err := engine.NewSession(m.Mode, m.Session.Setup())
		if err != nil {
			return replay.Game{}, err
		}
		m.settled = fresh
	}
	session := m.settled
	logs := m.Logs
	for seat := range logs {
		logs[seat].Tick = last
	}
	logs.Play(session)
	label := replay.Label{Mode: m.Mode.ID, Date: date, Players: m.Names, Seat: max(m.Seat, 0)}
	label.ID = fmt.Sprintf("online-%s-%d", m.ID, label.Seat+1)
	if m.End != nil && m.End.WhyVoid() == nil && !session.Status().Over() {
		label.Verdict = m.Outcome()
	}
	return replay.Of(session, label), nil
}
