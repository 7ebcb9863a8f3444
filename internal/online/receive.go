package online

import (
	"reflect"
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

func (c *Client) readMessages(now time.Duration) {
	frames, closed := c.connection.take()
	for _, frame := range frames {
		c.heardAt = now
		err := c.receive(frame, now)
		if err != nil {
			c.Concede()
			c.stop(err)
		}
		if c.connection == nil {
			return
		}
	}
	if closed {
		c.lose(now, nil)
	}
}

// receive acts on one message. An error stops the client.
func (c *Client) receive(frame []byte, now time.Duration) error {
	m, err := Decode(frame)
	switch {
	case err != nil:
		return ErrGarbled
	case m.Refusal != nil:
		c.receiveRefusal(m.Refusal, now)
	case m.Room != nil && m.Room.Paired:
		c.hangUp()
		c.config.Address.Code = m.Room.Code
		c.hasMet = false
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

// receiveRefusal stops the client, unless the server only cannot take it back just now.
func (c *Client) receiveRefusal(refusal *Refusal, now time.Duration) {
	isBusy := refusal.Reason == ServerFull || refusal.Reason == TooMany
	switch {
	case refusal.Reason == Stopping:
		c.match.void(Stopped)
		c.lose(now, refusal.Err())
	case isBusy && c.room != nil:
		c.lose(now, refusal.Err())
	default:
		c.stop(refusal.Err())
	}
}

// receiveRoom completes a hello: the server sends the room after any match that the client should know.
func (c *Client) receiveRoom(room *Room) error {
	if !c.follows(room.Match) {
		c.match.void(Forgotten)
	}
	for seat := range room.Players {
		room.Players[seat].Name = CleanName(room.Players[seat].Name)
	}
	if room.Game != nil {
		c.learnGame(room.Game)
	}
	if room.Players[0].Present && room.Players[1].Present {
		c.config.Address.Code = room.Code // a server may also pair two strangers where they are
	}
	if !c.joined && c.isPlaying() && c.match.conceding {
		c.Concede()
	}
	c.room = room
	c.joined = true
	c.trouble = nil
	c.sitsDown = false
	err := c.checkRoom()
	if err != nil {
		c.sayGoodbye()
		return err
	}
	c.report()
	c.offerToPlay()
	return nil
}

// learnGame notes what the room plays. A player who agreed to play another game has to agree again.
func (c *Client) learnGame(game *Game) {
	hasChanged := c.game != nil && !reflect.DeepEqual(c.game, game)
	if hasChanged && c.match == nil && !c.config.Maker {
		c.willPlay = false
	}
	c.game = game
}

func (c *Client) receiveStart(start *Start, now time.Duration) error {
	if c.follows(start.Match) && (start.Continues || c.match.End != nil) {
		c.match.restore(&start.Inputs[0])
		c.match.restore(&start.Inputs[1])
		return nil
	}
	if c.config.Anyone && start.Seat == NoSeat { // the client came too late, and others were paired here
		c.hangUp()
		c.config.Address.Code = ""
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
	c.hasMet = true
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
