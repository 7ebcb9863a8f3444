package hub

import (
	"net"
	"sync"
)

// socketsPerConnection is the allowance of TCP sockets for each connection that the limits allow:
// a browser opens a few for the page, and a refusal needs one to be heard.
const socketsPerConnection = 4

// Limit wraps the web's listener, so that sockets which never become a game's connection are bounded too.
// Those past the limit are closed unanswered.
func (s *Server) Limit(listener net.Listener) net.Listener {
	if s.BehindProxy { // every socket is the proxy's
		return s.limit(listener, s.Limits.Connections)
	}
	return s.LimitDirect(listener)
}

// LimitDirect is [Server.Limit] for a listener that visitors reach through no proxy, as they do SSH.
func (s *Server) LimitDirect(listener net.Listener) net.Listener {
	return s.limit(listener, s.Limits.PerAddress)
}

func (s *Server) limit(listener net.Listener, perAddress int) net.Listener {
	return &limitedListener{
		Listener:       listener,
		most:           socketsPerConnection * s.Limits.Connections,
		mostPerAddress: socketsPerConnection * perAddress,
		byAddress:      map[string]int{},
	}
}

// AddressOf returns what the limits of one address count a socket's far end as.
func AddressOf(remote net.Addr) string { return limitedAs(remote.String()) }

type limitedListener struct {
	net.Listener
	most, mostPerAddress int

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
		address := AddressOf(conn.RemoteAddr())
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
	return own <= l.mostPerAddress && l.total <= l.most
}

type countedConn struct {
	net.Conn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}
