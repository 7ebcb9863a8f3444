package hub

import (
	"net"
	"sync"
)

// socketsPerConnection is the allowance of TCP sockets for each connection that the limits allow:
// a browser opens a few for the page, and a refusal needs one to be heard.
const socketsPerConnection = 4

// Limit wraps a listener, so that sockets which never become a game's connection are bounded too.
// Those past the limit are closed unanswered.
func (s *Server) Limit(listener net.Listener) net.Listener {
	return &limitedListener{Listener: listener, server: s, byAddress: map[string]int{}}
}

type limitedListener struct {
	net.Listener
	server *Server

	mutex     sync.Mutex
	total     int
	byAddress map[string]int
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		address := limitedAs(conn.RemoteAddr().String())
		counted := &countedConn{Conn: conn, release: sync.OnceFunc(func() { l.count(address, -1) })}
		withinLimits := l.count(address, +1)
		if withinLimits {
			return counted, nil
		}
		counted.Close()
	}
}

// count changes the number of an address's sockets, and reports whether the limits then hold.
func (l *limitedListener) count(address string, change int) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.total += change
	l.byAddress[address] += change
	own := l.byAddress[address]
	if own == 0 {
		delete(l.byAddress, address)
	}
	limits := l.server.Limits
	addressFits := l.server.BehindProxy || own <= socketsPerConnection*limits.PerAddress
	return addressFits && l.total <= socketsPerConnection*limits.Connections
}

type countedConn struct {
	net.Conn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}
