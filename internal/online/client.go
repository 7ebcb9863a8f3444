package online

import (
	"crypto/rand"
	"time"

	"puyo64/engine"
)

// UpdateEvery is the longest that a client should go without [Client.Update].
const UpdateEvery = 250 * time.Millisecond

// Config is who a client is, and where it goes.
type Config struct {
	Network Network
	Modes   []engine.Mode
	Address Address // with no code, the server pairs the client with whoever is waiting
	Anyone  bool    // the address is of a room that the client was paired in, and any other rival will do
	Maker   bool    // the player makes this room, to give its link to others
	Name    string
	Secret  string
	Game    *Game  // what to play if the room is new; nil for the server's choice
	Wake    func() // if set, is called from any goroutine when Update has news
}

// Client is a player or a spectator in one room. It gives up only when the server turns it away:
// how it keeps in touch is in dial.go. Only one goroutine may use it.
type Client struct {
	config Config
	visit  string

	connection *connection // nil between two attempts
	joined     bool        // the server has said on this connection how the room stands
	trouble    error       // why the last attempt failed; nil once one has succeeded
	redialAt   time.Duration
	dialedAt   time.Duration
	heardAt    time.Duration
	pingedAt   time.Duration
	roundTrip  time.Duration

	room     *Room
	game     *Game
	match    *Match
	willPlay bool          // the player wants the next match
	waitedAt time.Duration // when the present wait for it began
	hasMet   bool          // a stranger has had a match with the rival that they were last paired with
	sitsDown bool          // a spectator is coming back for a seat
	err      error
}

// NewClient returns a client that connects at its first [Client.Update], and plays after [Client.AskToPlay].
func NewClient(config Config) *Client {
	config.Anyone = config.Anyone || config.Address.Code == ""
	return &Client{config: config, visit: rand.Text()}
}

// Address returns the room's address. It has no code while the client waits to be paired.
func (c *Client) Address() Address { return c.config.Address }

// TakesAnyone reports whether the server chooses the rival.
func (c *Client) TakesAnyone() bool { return c.config.Anyone }

// Room returns how the room last stood, or nil before the server has answered.
func (c *Client) Room() *Room { return c.room }

// Game returns what the room plays, or nil before the server has said.
func (c *Client) Game() *Game { return c.game }

// Rival returns what the server last said of the other seat. A spectator has no rival.
func (c *Client) Rival() Player {
	if c.room == nil || c.room.Seat == NoSeat {
		return Player{}
	}
	return c.room.Players[1-c.room.Seat]
}

// Match returns the match that is being played or the last one, or nil.
func (c *Client) Match() *Match { return c.match }

// Connected reports whether the client has a place in its room.
func (c *Client) Connected() bool { return c.joined }

// RoundTrip returns the time that the last ping took.
func (c *Client) RoundTrip() time.Duration { return c.roundTrip }

// Err returns the sentence that says why the client has stopped for good, or nil.
func (c *Client) Err() error { return c.err }

// Retry starts again a client that has stopped, as the same visitor.
func (c *Client) Retry() { c.err = nil }

// Rename changes the player's name. A name is given only at a hello, so the client connects again.
func (c *Client) Rename(name string) {
	if name != c.config.Name {
		c.config.Name = name
		c.hangUp()
	}
}

// WillPlay reports whether the player waits for the next match.
func (c *Client) WillPlay() bool { return c.willPlay }

// AskToPlay asks for the next match, which starts when both players have.
func (c *Client) AskToPlay() {
	if !c.isPlaying() {
		c.willPlay = true
		c.offerToPlay()
	}
}

// offerToPlay tells the server that the player is ready, but only once a rival is there. So a match
// does not start while this game is asleep, as it is when its player is away to send the link.
func (c *Client) offerToPlay() {
	if c.joined && c.willPlay && c.Rival().Present && !c.room.Players[c.room.Seat].Ready {
		c.send(Message{Ready: &struct{}{}})
	}
}

// CanTakeSeat reports whether the client is a spectator, and a seat is free between two matches.
func (c *Client) CanTakeSeat() bool {
	if !c.joined || c.room.Seat != NoSeat || c.match.isOn() {
		return false
	}
	return c.room.Players[0].IsFree() || c.room.Players[1].IsFree()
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

// Leave gives up the client's seat, and stops it. A match that has not been conceded waits for the player to come back.
func (c *Client) Leave() {
	c.sayGoodbye()
	c.stop(ErrServerGone)
}

func (c *Client) sayGoodbye() {
	if c.joined && !c.isPlaying() {
		c.send(Message{Leave: &struct{}{}})
	}
}

// Concede gives up the match, and stays in the room. If the server does not hear it now, it will later.
func (c *Client) Concede() {
	if c.isPlaying() {
		c.match.conceding = true
		c.send(Message{Concede: &Concede{Match: c.match.ID}})
	}
}

func (c *Client) isPlaying() bool { return c.match.isOn() && c.match.Seat != NoSeat }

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
	if pressed || w.Tick()%reportTicks == 0 || !m.Session.CanStep(m.Seat) {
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
	if w.Tick() == inputs.To && w.Tick()%DigestTicks == 0 {
		inputs.Digest = w.Digest()
	}
	m.sent = inputs.To
	c.send(Message{Inputs: &inputs})
}
