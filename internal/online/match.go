package online

import (
	"fmt"
	"slices"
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
	End      *End // nil until the server has given its verdict

	sent int // the last tick of the client's own that the server has been told of
}

// newMatch begins a match, and plays it as far as it has gone.
func newMatch(start *Start, modes []engine.Mode) (*Match, error) {
	otherVersion := Refusal{Reason: OtherVersion}.Err()
	i := slices.IndexFunc(modes, func(mode engine.Mode) bool { return mode.ID == start.Game.Mode })
	if i < 0 || !modes[i].PlaysOnline() {
		return nil, otherVersion
	}
	session, err := engine.NewSession(modes[i], start.Setup())
	if err != nil || session.Hash() != start.Hash {
		return nil, otherVersion
	}
	m := &Match{ID: start.Match, Mode: modes[i], Seat: start.Seat, Session: session, Logs: NewLogs()}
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

// Replay returns a match that has ended, as it is stored. Both players get the same game.
func (m *Match) Replay(date time.Time) (replay.Game, error) {
	session, err := engine.NewSession(m.Mode, m.Session.Setup())
	if err != nil {
		return replay.Game{}, err
	}
	logs := m.Logs
	for seat := range logs {
		logs[seat].Tick = min(logs[seat].Tick, m.End.Tick)
	}
	logs.Play(session)
	label := replay.Label{Mode: m.Mode.ID, Date: date, Players: m.Names, Seat: max(m.Seat, 0)}
	label.ID = fmt.Sprintf("online-%s-%d", m.ID, label.Seat+1)
	if !session.Status().Over() {
		label.Verdict = m.Outcome()
	}
	return replay.Of(session, label), nil
}
