package online

import (
	"cmp"
	"time"
)

const (
	pingEvery    = time.Second
	lateLimit    = 2 * time.Second // of silence, after which the player is told
	silenceLimit = 5 * time.Second // after which a connection is taken for dead

	redialDelay     = 500 * time.Millisecond
	slowRedialDelay = 2 * time.Second // once the server has been silent for slowAfter, or has turned the client away
	slowAfter       = 30 * time.Second

	// MeetingLimit is how long two strangers who have been paired wait for each other.
	MeetingLimit = 10 * time.Second
	// waitingLimit is how long any other wait for a match lasts before the client asks afresh.
	waitingLimit = 30 * time.Second
)

// Update takes in what has arrived, and keeps the connection up. Now is any steady clock.
func (c *Client) Update(now time.Duration) {
	if !c.joined || !c.willPlay {
		c.waitedAt = now
	}
	if c.connection != nil {
		c.readMessages(now)
	}
	if c.joined && c.willPlay {
		c.lookFurther(now - c.waitedAt)
	}
	switch {
	case c.err != nil:
	case c.connection == nil:
		c.redial(now)
	case now-max(c.heardAt, c.dialedAt) > c.timeout():
		c.lose(now, nil)
	case c.joined && now-c.pingedAt >= pingEvery:
		c.pingedAt = now
		c.send(Message{Ping: &Ping{Millis: now.Milliseconds()}})
	}
}

// timeout is longer for the first answer, which a busy server may be slow to give.
func (c *Client) timeout() time.Duration {
	if c.room == nil {
		return 3 * silenceLimit
	}
	return silenceLimit
}

// Trouble returns the sentence that says why the client is out of touch and trying to get back, or nil.
// What it last heard of the room may then no longer be true.
func (c *Client) Trouble(now time.Duration) error {
	if c.trouble == nil && c.room != nil && now-c.heardAt > lateLimit {
		return ErrServerGone
	}
	return c.trouble
}

// lookFurther sees that a player does not wait where nobody will come. A stranger asks to be paired
// again. Anyone else who is alone dials again, because a proxy that spreads rooms over several
// servers may have moved this one when a server stopped or started.
func (c *Client) lookFurther(waited time.Duration) {
	rival := c.Rival()
	wasPaired := c.config.Anyone && c.config.Address.Code != ""
	hasNoRival := c.room.Seat == NoSeat || !rival.Present && (c.hasMet || waited > MeetingLimit)
	switch {
	case wasPaired && (hasNoRival || waited > waitingLimit):
		c.sayGoodbye()
		c.hangUp()
		c.config.Address.Code = ""
	case c.room.Match == "" && c.CanTakeSeat():
		c.TakeSeat()
	case !rival.Present && waited > waitingLimit:
		c.hangUp()
	}
}

func (c *Client) redial(now time.Duration) {
	if now < c.redialAt {
		return
	}
	c.connection = connect(c.config)
	c.dialedAt = now
	hello := Hello{
		Version: Version,
		Name:    CleanName(c.config.Name),
		Secret:  c.config.Secret,
		Visit:   c.visit,
		Watch:   c.room != nil && c.room.Seat == NoSeat && !c.sitsDown && !c.config.Anyone,
		Game:    c.config.Game,
		Maker:   c.config.Maker,
		Anyone:  c.config.Anyone,

		KnowsTwists: true,
	}
	if hello.Game == nil && c.room != nil && !c.room.Improvised {
		hello.Game = c.game // a server that has lost the room makes it again as it was
	}
	if c.match != nil {
		hello.Match = c.match.ID
	}
	c.send(Message{Hello: &hello})
}

// lose gives up a connection, and plans the next. The refusal is the server's reason, if it gave one.
func (c *Client) lose(now time.Duration, refusal error) {
	c.hangUp()
	c.trouble = cmp.Or(refusal, ErrServerGone)
	if refusal == nil && c.room == nil {
		c.trouble = ErrUnreachable
	}
	c.redialAt = now + redialDelay
	if refusal != nil || now-c.heardAt > slowAfter {
		c.redialAt = now + slowRedialDelay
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
