package online_test

import (
	"slices"

	"puyo64/internal/online"
)

// line is a player's way to the proxy. Like TCP it loses nothing and keeps the order, but it can be
// slow, and nothing passes while it is cut.
type line struct {
	online.Network // for requests, which need no simulation
	party          *party
	delay          int64 // in ticks, each way
	isCut          bool
	sockets        []*socket
}

// socket is one WebSocket. It is the Link of its app.
type socket struct {
	line     *line
	url      string
	app      online.Receiver // nil once the app has been told of the end, or has gone
	server   *server         // nil until the proxy has chosen one
	far      online.Link     // nil until the server has answered the handshake
	up, down []packet
	isOver   bool // at the far end
}

type packet struct {
	due  int64
	data []byte // nil for the end
}

func (l *line) Dial(url string, receiver online.Receiver) online.Link {
	s := &socket{line: l, url: url, app: receiver}
	l.sockets = append(l.sockets, s)
	return s
}

func (l *line) packet(data []byte) packet {
	return packet{due: l.party.now.Load() + l.delay, data: data}
}

func (s *socket) Send(data []byte) {
	if s.app != nil {
		s.up = append(s.up, s.line.packet(data))
	}
}

func (s *socket) Close() { s.Send(nil) }

// farEnd is a socket as the server's receiver.
type farEnd struct{ *socket }

func (s farEnd) Receive(data []byte) {
	s.down = append(s.down, s.line.packet(data))
	m, err := online.Decode(data)
	if err == nil && s.line.party.overhear != nil {
		s.line.party.overhear(s.server, s.url, m)
	}
}

func (s farEnd) Closed() {
	s.down = append(s.down, s.line.packet(nil))
	s.isOver = true
}

// carry delivers all that is due.
func (l *line) carry() {
	if l.isCut {
		return
	}
	now := l.party.now.Load()
	for _, s := range l.sockets {
		s.carryUp(now)
		s.carryDown(now)
	}
	l.sockets = slices.DeleteFunc(l.sockets, func(s *socket) bool { return s.isOver && s.app == nil })
}

func (s *socket) carryUp(now int64) {
	if s.server == nil && !s.isOver {
		s.server = s.line.party.route(s.url)
		if s.server == nil {
			farEnd{s}.Closed()
		}
	}
	if s.isOver || s.server.isFrozen {
		return
	}
	if s.far == nil {
		s.far = s.server.Local("home").Dial(s.url, farEnd{s})
	}
	for len(s.up) > 0 && s.up[0].due <= now {
		data := s.up[0].data
		s.up = s.up[1:]
		if data == nil {
			s.far.Close()
		} else {
			s.far.Send(data)
		}
	}
}

func (s *socket) carryDown(now int64) {
	for s.app != nil && len(s.down) > 0 && s.down[0].due <= now {
		data := s.down[0].data
		s.down = s.down[1:]
		if data == nil {
			s.app.Closed()
			s.app = nil
		} else {
			s.app.Receive(data)
		}
	}
}

// lose ends the sockets of a server that has died.
func (l *line) lose(dead *server) {
	for _, s := range l.sockets {
		if s.server == dead && !s.isOver {
			farEnd{s}.Closed()
		}
	}
}

// abandon closes the sockets of an app that has gone. One that was not yet open never sends its hello.
func (l *line) abandon() {
	for _, s := range l.sockets {
		s.Close()
		s.app = nil
		s.isOver = s.isOver || s.far == nil
	}
}
