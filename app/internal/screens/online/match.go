package online

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/live"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/online"
)

// concedeKey is none of the keys that play, so that a match is never given up by a slip.
const concedeKey engine.Key = "y"

// keepEvery is how often a match is recorded by a game that runs on the server, and would be killed with it.
const keepEvery = 5 * engine.TicksPerSecond

// match is a match in a room, played or watched. Its picture is in matchdraw.go.
// The player's own board is shown first, whichever seat is theirs.
type match struct {
	*online.Match
	shell  *ui.Shell
	client *online.Client
	live   *live.Game

	remotes [2]*driver.Remote // nil for the player's own seat
	given   [2]int            // the last tick that each remote has been given
	started bool
	movedAt time.Duration // when the first board last ran a tick
	asking  bool          // whether to concede
	ended   bool          // the verdict is on show
	result  play.ResultGuard

	keptTicks int // how much of the match is in the records
}

func newMatch(s *ui.Shell, client *online.Client) *match {
	m := &match{Match: client.Match(), shell: s, client: client}
	entry := s.Library.Find(m.Mode.ID)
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
	game := &library.Game{Entry: entry, Session: m.Session}
	m.live = live.New(s, game, live.Options{Seats: seats, Ticked: m.ticked})
	describe.NameBoards(s, m.live.Look(), m.Names)
	s.NewScene()
	s.NewCut()
	return m
}

// boardOf returns the place on the screen of a seat's board.
func (m *match) boardOf(seat int) int {
	if m.Seat == 1 {
		return 1 - seat
	}
	return seat
}

func (m *match) ticked(w *engine.World) {
	s := m.shell
	s.TickedAt(w, m.boardOf(w.Player()))
	if m.boardOf(w.Player()) == 0 {
		m.movedAt = s.Now()
	}
	if w.Player() == m.Seat {
		m.client.Played(w)
	}
}

func (m *match) Advance() {
	now := m.shell.Now()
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
		m.live.Driver.Start(now)
	}
	m.live.Driver.Advance(now)
	isDue := m.shell.Platform.IsRemote && m.Logs.Reached()-m.keptTicks >= keepEvery
	if isDue || m.trouble() != nil { // a page that is closed in an outage has no time to record anything
		m.keep()
	}
}

func (m *match) NextChange() time.Duration {
	if m.ended {
		return input.Never
	}
	if !m.started {
		return m.StartsAt
	}
	at, changes := m.live.Driver.NextTick(m.shell.Now())
	if !changes {
		return input.Never
	}
	return at
}

// finish shows the verdict, and puts a player's replay in their records.
func (m *match) finish() {
	s := m.shell
	m.Logs.Play(m.Session)
	m.ended = true
	m.asking = false
	m.result = play.GuardResult(s.Now())
	s.NewScene()
	if m.End.Tick > 0 {
		m.record()
	}
}

// keep records the play so far as an unfinished game, in case this game never learns the verdict.
func (m *match) keep() {
	if !m.ended && m.Logs.Reached() > m.keptTicks {
		m.keptTicks = m.Logs.Reached()
		m.record()
	}
}

func (m *match) record() {
	s := m.shell
	if m.Seat == online.NoSeat {
		return
	}
	game, err := m.Replay(s.Library.Now())
	if err != nil {
		s.NotifyError(err)
		return
	}
	game.Players = [2]string{m.nameOf(0), m.nameOf(1)} // the records know an online match by its names
	s.Library.Store.RecordMatch(game)
}

// stallDelay is how long a match stands still before the screen says why.
const stallDelay = 500 * time.Millisecond

func (m *match) isStalled() bool {
	return m.started && m.live.Driver.IsAwaitingRemote() && m.shell.Now()-m.movedAt > stallDelay
}

// trouble returns why the server is out of touch, or nil.
func (m *match) trouble() error { return m.client.Trouble(m.shell.Now()) }

// takesMoves reports whether the player's own board is in play, with no dialog over it.
func (m *match) takesMoves() bool {
	inPlay := m.Seat != online.NoSeat && m.started && m.live.Driver.Status() == components.Playing
	return inPlay && !m.ended && !m.asking && !m.isStalled()
}

func (m *match) Interpret(key engine.Key) input.Intent {
	if m.ended || m.asking {
		return ui.MenuIntent(key)
	}
	return m.live.Interpret(key)
}

func (m *match) Act(intent input.Intent) {
	switch {
	case m.ended:
		m.answerResult(intent.Key)
	case m.asking:
		m.answerConcede(intent.Key)
	case intent.Key == engine.KeyEsc && m.Seat == online.NoSeat:
		m.shell.Back()
	case intent.Key == engine.KeyEsc, intent.Action == engine.Quit:
		m.asking = m.Seat != online.NoSeat
		m.shell.NewScene()
	case m.takesMoves():
		m.live.Move(intent)
	}
}

func (m *match) answerConcede(key engine.Key) {
	switch {
	case key == concedeKey && m.trouble() != nil:
		m.client.Concede() // in case the server can still hear
		m.shell.Back()
	case key == concedeKey:
		m.client.Concede()
	case key == engine.KeyEsc, key == engine.KeyEnter:
		m.asking = false
		m.shell.NewScene()
	}
}

func (m *match) answerResult(key engine.Key) {
	admitted := m.result.Admit(false, m.shell.Now())
	switch {
	case admitted && key == engine.KeyEsc:
		m.shell.Back()
	case admitted && key == engine.KeyEnter && m.mayAskToPlay():
		m.client.AskToPlay()
	case admitted && key == engine.KeyEnter:
		m.client.TakeSeat()
	}
}
