package hub

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"puyo64/internal/online"
)

// connection is one client's link to one room.
type connection struct {
	server   *Server
	link     online.Link
	address  string
	code     string // of the room that it asks for; "" to be paired
	messages *rate.Limiter
	hello    online.Hello // set before it enters a room
	toldGame *game        // what it has been told that its room plays; guarded by the room's lock

	room    atomic.Pointer[room]
	heardAt atomic.Int64 // in Unix nanoseconds
	hungUp  atomic.Bool
}

// connect returns the receiver for a new link. If the server has no room for it, it is refused at once.
func (s *Server) connect(link online.Link, address, code string) *connection {
	c := &connection{
		server:   s,
		link:     link,
		address:  address,
		code:     code,
		messages: rate.NewLimiter(messagesPerSec, messageBurst),
	}
	c.heardAt.Store(s.Now().UnixNano())
	reason := s.admit(c)
	if reason != "" {
		c.refuse(online.Refusal{Reason: reason})
	}
	return c
}

// Receive handles one message. Whatever goes wrong ends this connection or its room, and no more.
func (c *connection) Receive(data []byte) {
	if c.hungUp.Load() {
		return
	}
	defer func() {
		cause := recover()
		if cause != nil {
			c.server.logPanic(cause)
			c.refuse(online.Refusal{Reason: online.Broken})
		}
	}()
	now := c.server.Now()
	c.heardAt.Store(now.UnixNano())
	r := c.room.Load()
	if r == nil {
		c.receiveHello(data)
		return
	}
	m, refusal := c.decode(data, now)
	r.do(func(now time.Time) {
		if refusal == nil {
			refusal = r.receive(c, m, now)
		}
		if refusal != nil {
			r.expel(c, *refusal, now)
		}
	})
}

func (c *connection) decode(data []byte, now time.Time) (online.Message, *online.Refusal) {
	if !c.messages.AllowN(now, 1) {
		return online.Message{}, refusef(online.TooFast, "the limit is %d messages a second", messagesPerSec)
	}
	if len(data) > maxMessageBytes {
		return online.Message{}, refusef(online.BadMessage, "the limit of a message is %d bytes", maxMessageBytes)
	}
	m, err := online.Decode(data)
	if err != nil {
		return m, refusef(online.BadMessage, "%v", err)
	}
	return m, nil
}

func (c *connection) receiveHello(data []byte) {
	hello, refusal := decodeHello(data)
	if refusal == nil {
		c.hello = hello
		refusal = c.server.enter(c)
	}
	if refusal != nil {
		c.refuse(*refusal)
	}
}

// decodeHello reads the version before the rest, which another version may spell otherwise.
func decodeHello(data []byte) (online.Hello, *online.Refusal) {
	var versioned struct{ Hello *struct{ Version int } }
	err := json.Unmarshal(data, &versioned)
	if err != nil || versioned.Hello == nil {
		return online.Hello{}, refusef(online.BadMessage, "the first message is a hello")
	}
	if versioned.Hello.Version != online.Version {
		return online.Hello{}, refusef(online.OtherVersion, "this server speaks version %d", online.Version)
	}
	m, err := online.Decode(data)
	if err != nil {
		return online.Hello{}, refusef(online.BadMessage, "%v", err)
	}
	hello := *m.Hello
	if !isSecret(hello.Secret) || !isSecret(hello.Visit) {
		return hello, refusef(online.BadMessage, "a secret and a visit are %d to %d characters", minSecret, maxSecret)
	}
	hello.Name = online.CleanName(hello.Name)
	return hello, nil
}

func isSecret(text string) bool { return len(text) >= minSecret && len(text) <= maxSecret }

// Closed gives up the connection's place. It may be called more than once, but not under a lock.
func (c *connection) Closed() {
	c.hangUp()
	c.server.release(c)
	r := c.room.Load()
	if r != nil {
		r.do(func(now time.Time) { r.disconnect(c, now) })
	}
}

func (c *connection) send(m online.Message) { c.link.Send(m.Encode()) }

func (c *connection) refuse(refusal online.Refusal) {
	if c.hungUp.Load() {
		return
	}
	c.server.Log.Info("refused", "address", c.address, "reason", refusal.Reason, "detail", refusal.Detail)
	c.send(online.Message{Refusal: &refusal})
	c.hangUp()
}

func (c *connection) hangUp() {
	c.hungUp.Store(true)
	c.link.Close()
}

// refusef keeps the detail short, for it may quote what a client sent.
func refusef(reason online.Reason, format string, args ...any) *online.Refusal {
	return &online.Refusal{Reason: reason, Detail: fmt.Sprintf("%.200s", fmt.Sprintf(format, args...))}
}

func (s *Server) logPanic(cause any) {
	s.Log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
}
