package screens

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/online"
)

// concedeKey is none of the keys that play, so that a match is never given up by a slip.
const concedeKey engine.Key = "y"

// roomMatch is a match in a room, played or watched. It borrows a play screen for its keys and
// pointer, and its picture is in roomdraw.go. The player's own board is shown first, whichever seat is theirs.
type roomMatch struct {
	*online.Match
	shell  *Shell
	client *online.Client
	play   *play

	remotes [2]*driver.Remote // nil for the player's own seat
	given   [2]int            // the last tick that each remote has been given
	started bool
	movedAt time.Duration // when the first board last ran a tick
	asking  bool          // whether to concede
	ended   bool          // the verdict is on show
	result  resultGuard
}

func (s *Shell) newRoomMatch(client *online.Client) *roomMatch {
	m := &roomMatch{Match: client.Match(), shell: s, client: client}
	entry := s.library.Find(m.Mode.ID)
	seats := make([]driver.Seat, 2)
	for seat, w := range m.Session.Worlds() {
		if seat == m.Seat {
			seats[seat] = driver.NewPerson(&entry.Mode)
			continue
		}
		m.remotes[seat] = &driver.Remote{}
		m.given[seat] = w.Tick()
		seats[seat] = m.remotes[seat]
	}
	m.play = s.newPlayWith(&library.Game{Entry: entry, Session: m.Session}, seats)
	m.play.driver = driver.New(m.Session, seats, m.ticked)
	s.nameBoards(m.play.boards, m.Names)
	s.newScene()
	s.newCut()
	return m
}

// boardOf returns the place on the screen of a seat's board.
func (m *roomMatch) boardOf(seat int) int {
	if m.Seat == 1 {
		return 1 - seat
	}
	return seat
}

func (m *roomMatch) ticked(w *engine.World) {
	s := m.shell
	earlier := len(s.events)
	s.ticked(w)
	for i := range s.events[earlier:] {
		s.events[earlier+i].Player = m.boardOf(w.Player())
	}
	if m.boardOf(w.Player()) == 0 {
		m.movedAt = s.now
	}
	if w.Player() == m.Seat {
		m.client.Played(w)
	}
}

func (m *roomMatch) advance() {
	now := m.shell.now
	if m.ended {
		return
	}
	if m.End != nil {
		m.finish()
		return
	}
	if now < m.StartsAt {
		return
	}
	for seat, remote := range m.remotes {
		if remote != nil {
			log := &m.Logs[seat]
			remote.Receive(log.After(m.given[seat]), log.Tick)
			m.given[seat] = log.Tick
		}
	}
	if !m.started {
		m.started = true
		m.movedAt = now
		m.play.driver.Start(now)
	}
	m.play.driver.Advance(now)
}

func (m *roomMatch) nextChange() time.Duration {
	if m.ended {
		return input.Never
	}
	if !m.started {
		return m.StartsAt
	}
	at, changes := m.play.driver.NextTick(m.shell.now)
	if !changes {
		return input.Never
	}
	return at
}

// finish shows the verdict, and puts a player's replay in their records.
func (m *roomMatch) finish() {
	s := m.shell
	m.Logs.Play(m.Session)
	m.ended = true
	m.asking = false
	m.result = resultGuard{seenAt: s.now + resultInputDelay}
	s.newScene()
	if m.Seat == online.NoSeat || m.End.Tick == 0 {
		return
	}
	game, err := m.Replay(s.library.Now())
	if err != nil {
		s.notifyError(err)
		return
	}
	game.Players = [2]string{m.nameOf(0), m.nameOf(1)} // the records know an online match by its names
	s.library.Store.Finish(game)
}

// stallDelay is how long a match stands still before the screen says why.
const stallDelay = 500 * time.Millisecond

func (m *roomMatch) isStalled() bool {
	return m.started && m.play.driver.IsAwaitingRemote() && m.shell.now-m.movedAt > stallDelay
}

// takesMoves reports whether the player's own board is in play, with no dialog over it.
func (m *roomMatch) takesMoves() bool {
	inPlay := m.Seat != online.NoSeat && m.started && m.play.driver.Status() == components.Playing
	return inPlay && !m.ended && !m.asking && !m.isStalled()
}

func (m *roomMatch) interpret(key engine.Key) input.Intent {
	if m.ended || m.asking {
		return menuIntent(key)
	}
	return m.play.interpret(key)
}

func (m *roomMatch) act(intent input.Intent) {
	switch {
	case m.ended:
		m.answerResult(intent.Key)
	case m.asking:
		m.answerConcede(intent.Key)
	case intent.Key == engine.KeyEsc && m.Seat == online.NoSeat:
		m.shell.back()
	case intent.Key == engine.KeyEsc, intent.Action == engine.Quit:
		m.asking = m.Seat != online.NoSeat
		m.shell.newScene()
	case m.takesMoves():
		m.play.act(intent)
	}
}

func (m *roomMatch) answerConcede(key engine.Key) {
	switch {
	case key == concedeKey && !m.client.Connected():
		m.shell.back() // the server will not wait for ever
	case key == concedeKey:
		m.client.Concede()
	case key == engine.KeyEsc, key == engine.KeyEnter:
		m.asking = false
		m.shell.newScene()
	}
}

func (m *roomMatch) answerResult(key engine.Key) {
	admitted := m.result.admit(false, m.shell.now)
	switch {
	case admitted && key == engine.KeyEsc:
		m.shell.back()
	case admitted && key == engine.KeyEnter && m.Seat != online.NoSeat:
		m.client.Rematch()
	case admitted && key == engine.KeyEnter:
		m.client.TakeSeat()
	}
}
