package online

import (
	"sync"
	"time"
)

// maxCountdown bounds the wait that a server can ask for.
const maxCountdown = 10 * time.Second

// connection keeps what arrives on a link until the client's own goroutine takes it.
type connection struct {
	link Link
	wake func()

	mutex  sync.Mutex
	frames [][]byte
	closed bool
}

func connect(config Config) *connection {
	c := &connection{wake: config.Wake}
	if c.wake == nil {
		c.wake = func() {}
	}
	c.link = config.Network.Dial(config.Address.Link(), c)
	return c
}

func (c *connection) Receive(data []byte) {
	c.mutex.Lock()
	c.frames = append(c.frames, data)
	c.mutex.Unlock()
	c.wake()
}

func (c *connection) Closed() {
	c.mutex.Lock()
	c.closed = true
	c.mutex.Unlock()
	c.wake()
}

func (c *connection) take() (frames [][]byte, closed bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	frames = c.frames
	c.frames = nil
	return frames, c.closed
}

// receive acts on one message. An error stops the client.
func (c *Client) receive(frame []byte, now time.Duration) error {
	m, err := Decode(frame)
	switch {
	case err != nil:
		return ErrGarbled
	case m.Refusal != nil:
		return m.Refusal.Err()
	case m.Room != nil:
		return c.receiveRoom(m.Room)
	case m.Start != nil:
		return c.receiveStart(m.Start, now)
	case m.Inputs != nil:
		return c.receiveInputs(m.Inputs)
	case m.End != nil && c.follows(m.End.Match):
		c.match.End = m.End
	case m.Ping != nil:
		c.roundTrip = now - time.Duration(m.Ping.Millis)*time.Millisecond
	}
	return nil
}

func (c *Client) follows(match string) bool { return c.match != nil && c.match.ID == match }

// receiveRoom completes a hello: the server sends the room after any match that the client should know.
func (c *Client) receiveRoom(room *Room) error {
	if c.match != nil && c.match.End == nil && room.Match != c.match.ID {
		return ErrMatchLost
	}
	for seat := range room.Players {
		room.Players[seat].Name = CleanName(room.Players[seat].Name)
	}
	c.room = room
	c.config.Address.Code = room.Code
	c.joined = true
	c.lost = false
	c.sitsDown = false
	c.report()
	c.offerToPlay()
	return nil
}

// offerToPlay tells the server that the player is ready, but only once a rival is there. So a match
// does not start while this game is asleep, as it is when its player is away to send the link.
func (c *Client) offerToPlay() {
	if !c.joined || !c.willPlay || c.room.Seat == NoSeat {
		return
	}
	me, rival := c.room.Players[c.room.Seat], c.room.Players[1-c.room.Seat]
	if rival.Present && !me.Ready {
		c.send(Message{Ready: &struct{}{}})
	}
}

func (c *Client) receiveStart(start *Start, now time.Duration) error {
	if c.follows(start.Match) && (start.Continues || c.match.End != nil) {
		c.match.restore(&start.Inputs[0])
		c.match.restore(&start.Inputs[1])
		return nil
	}
	match, err := newMatch(start, c.config.Modes)
	if err != nil {
		c.send(Message{Concede: &Concede{Match: start.Match}})
		return err
	}
	match.StartsAt = now + min(time.Duration(start.Countdown)*time.Millisecond, maxCountdown)
	c.match = match
	c.willPlay = false
	return nil
}

func (c *Client) receiveInputs(inputs *Inputs) error {
	if !c.follows(inputs.Match) || inputs.Seat == c.match.Seat {
		return ErrGarbled
	}
	err := c.match.Logs[inputs.Seat].Add(inputs)
	if err != nil {
		return ErrGarbled
	}
	return nil
}
