package online

import (
	"crypto/rand"
	"time"

	"puyo64/engine"
)

const (
	// UpdateEvery is the longest that a client should go without [Client.Update].
	UpdateEvery = 250 * time.Millisecond

	pingEvery    = time.Second
	silenceLimit = 5 * time.Second // after which a connection is taken for dead
	redialDelay  = 500 * time.Millisecond
	redialLimit  = 40 * time.Second // longer than a server waits for a player
)

// Config is who a client is, and where it goes.
type Config struct {
	Network Network
	Modes   []engine.Mode
	Address Address // with no code, the server pairs the client with whoever is waiting
	Name    string
	Secret  string
	Game    *Game  // what to play if the room is new; nil for the server's choice
	Wake    func() // if set, is called from any goroutine when Update has news
}

// Client is a player or a spectator in one room. Only one goroutine may use it.
type Client struct {
	config Config
	visit  string

	connection *connection // nil between two attempts
	joined     bool        // the server has said on this connection how the room stands
	redialAt   time.Duration
	lost       bool // since lostAt, the client has been trying to get back
	lostAt     time.Duration
	heardAt    time.Duration
	pingedAt   time.Duration
	roundTrip  time.Duration

	room     *Room
	match    *Match
	willPlay bool // the player wants the next match
	sitsDown bool // a spectator is coming back for a seat
	err      error
}

// NewClient returns a client that connects at its first [Client.Update].
func NewClient(config Config) *Client {
	return &Client{config: config, visit: rand.Text(), willPlay: true}
}

// Address returns the room's address. When the server chooses the room, it has no code until then.
func (c *Client) Address() Address { return c.config.Address }

// Room returns how the room last stood, or nil before the server has answered.
func (c *Client) Room() *Room { return c.room }

// Match returns the match that is being played or the last one, or nil.
func (c *Client) Match() *Match { return c.match }

// Connected reports whether the client is in touch with its room.
func (c *Client) Connected() bool { return c.joined }

// IsInTouch reports whether the server has been heard from as lately as it should have been.
func (c *Client) IsInTouch(now time.Duration) bool { return c.joined && now-c.heardAt < 3*pingEvery/2 }

// RoundTrip returns the time that the last ping took.
func (c *Client) RoundTrip() time.Duration { return c.roundTrip }

// Err returns the sentence that says why the client has stopped for good, or nil.
func (c *Client) Err() error { return c.err }

// WillPlay reports whether the player waits for the next match.
func (c *Client) WillPlay() bool { return c.willPlay }

// Rematch asks for another match, which starts when both players have.
func (c *Client) Rematch() {
	if !c.isPlaying() {
		c.willPlay = true
		c.offerToPlay()
	}
}

// CanTakeSeat reports whether the client is a spectator, and a seat is free between two matches.
func (c *Client) CanTakeSeat() bool {
	if !c.joined || c.room.Seat != NoSeat || c.match != nil && c.match.End == nil {
		return false
	}
	return !c.room.Players[0].Present || !c.room.Players[1].Present
}

// TakeSeat asks for a free seat and the next match. A seat is given only at a hello, so the client
// connects again. If somebody else is quicker, it goes on watching.
func (c *Client) TakeSeat() {
	if c.CanTakeSeat() {
		c.sitsDown = true
		c.willPlay = true
		c.hangUp()
	}
}

// Leave closes the connection. A match that has not been conceded waits for the player to come back.
func (c *Client) Leave() { c.stop(ErrServerGone) }

// Concede gives up the match, and stays in the room.
func (c *Client) Concede() {
	if c.isPlaying() {
		c.send(Message{Concede: &Concede{Match: c.match.ID}})
	}
}

func (c *Client) isPlaying() bool {
	return c.match != nil && c.match.End == nil && c.match.Seat != NoSeat
}

// Played notes a tick that the client's own world has just run. The server is told of a press at
// once, and of the ticks without one a few at a time.
func (c *Client) Played(w *engine.World) {
	m := c.match
	log := &m.Logs[m.Seat]
	if w.Tick() <= log.Tick || w.Tick() > MaxMatchTicks {
		return
	}
	log.Tick = w.Tick()
	pressed := w.Action() != engine.None
	if pressed {
		log.Presses = append(log.Presses, engine.Press{Tick: w.Tick(), Player: m.Seat, Action: w.Action()})
	}
	if pressed || w.Tick()%ReportTicks == 0 || !m.Session.CanStep(m.Seat) {
		c.report()
	}
}

// report sends the server what it lacks of the client's own log.
func (c *Client) report() {
	m := c.match
	if !c.joined || !c.isPlaying() || m.sent >= m.Logs[m.Seat].Tick {
		return
	}
	inputs := m.Logs[m.Seat].InputsAfter(m.sent, m.ID)
	w := m.Session.Worlds()[m.Seat]
	if w.Tick() == inputs.To && w.Tick()%HashTicks == 0 {
		inputs.Hash = w.Hash()
	}
	m.sent = inputs.To
	c.send(Message{Inputs: &inputs})
}

// Update takes in what has arrived, and keeps the connection up. Now is any steady clock.
func (c *Client) Update(now time.Duration) {
	if c.connection != nil {
		c.readMessages(now)
	}
	switch {
	case c.err != nil:
	case c.lost && now-c.lostAt > redialLimit:
		c.stop(ErrServerGone)
	case c.connection == nil:
		c.redial(now)
	case now-c.heardAt > c.timeout():
		c.lose(now)
	case c.joined && now-c.pingedAt >= pingEvery:
		c.pingedAt = now
		c.send(Message{Ping: &Ping{Millis: now.Milliseconds()}})
	}
}

// timeout is longer for the first answer, since a page may be busy with its first frame, and there is no second try.
func (c *Client) timeout() time.Duration {
	if c.room == nil {
		return 3 * silenceLimit
	}
	return silenceLimit
}

func (c *Client) readMessages(now time.Duration) {
	frames, closed := c.connection.take()
	for _, frame := range frames {
		c.heardAt = now
		err := c.receive(frame, now)
		if err != nil {
			c.Concede()
			c.stop(err)
			return
		}
	}
	if closed {
		c.lose(now)
	}
}

func (c *Client) redial(now time.Duration) {
	if now < c.redialAt {
		return
	}
	c.connection = connect(c.config)
	c.heardAt = now
	hello := Hello{
		Version: Version,
		Name:    CleanName(c.config.Name),
		Secret:  c.config.Secret,
		Visit:   c.visit,
		Watch:   c.room != nil && c.room.Seat == NoSeat && !c.sitsDown,
		Game:    c.config.Game,
	}
	if c.match != nil {
		hello.Match = c.match.ID
	}
	c.send(Message{Hello: &hello})
}

// lose gives up a connection. The client tries again only for a server that has answered before.
func (c *Client) lose(now time.Duration) {
	if c.room == nil {
		c.stop(ErrUnreachable)
		return
	}
	c.hangUp()
	c.redialAt = now + redialDelay
	if !c.lost {
		c.lost = true
		c.lostAt = now
	}
}

func (c *Client) stop(err error) {
	c.hangUp()
	if c.err == nil {
		c.err = err
	}
}

func (c *Client) hangUp() {
	if c.connection != nil {
		c.connection.link.Close()
	}
	c.connection = nil
	c.joined = false
}

func (c *Client) send(m Message) {
	if c.connection != nil {
		c.connection.link.Send(m.Encode())
	}
}
