// Package hub runs rooms and the Daily board. [Server.Handler] is its face to the network, and
// [Server.Local] its face to games in the same process.
//
// A connection's messages are handled on its own goroutine, under its room's lock. Rooms share
// nothing. Where both locks are held, the server's is taken first.
package hub

import (
	"context"
	"log/slog"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/pool"
)

// Config is what a server is made from.
type Config struct {
	Modes  []engine.Mode
	Limits Limits
	Scores *Scores      // nil for no Daily board
	Site   http.Handler // the web game; nil for none
	// BehindProxy takes a visitor's address from the X-Forwarded-For header.
	BehindProxy bool
	// Searches is the pool in which scores are checked; nil for one of the server's own.
	Searches *pool.Pool

	Log  *slog.Logger     // nil for none
	Now  func() time.Time // nil for the real clock
	Seed func() uint64    // nil for random ones
}

// Server is the rooms and the board.
type Server struct {
	Config
	checking  chan struct{}        // holds a token for each replay that is being checked
	usualGame func() (game, error) // for a player who asks for none

	mutex       sync.Mutex
	rooms       map[string]*room
	lobby       []*room // the strangers' rooms that have had no match yet, the oldest first
	connections map[*connection]bool
	visitors    map[string]*visitor // by address
	stopping    bool
}

// visitor is what one address has in use.
type visitor struct {
	connections int
	requests    *rate.Limiter
	searches    *pool.Share // for checking its scores
}

// New returns a server, whose time stands still unless [Server.Run] or [Server.Advance] is called.
func New(config Config) *Server {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Seed == nil {
		config.Seed = rand.Uint64
	}
	if config.Searches == nil {
		config.Searches = pool.ForServer()
	}
	s := &Server{
		Config:      config,
		checking:    make(chan struct{}, maxChecks),
		rooms:       map[string]*room{},
		connections: map[*connection]bool{},
		visitors:    map[string]*visitor{},
	}
	s.usualGame = sync.OnceValues(func() (game, error) { return s.checkGame(nil) })
	return s
}

// advanceEvery is how often the clocks are looked at. Presses never wait for it.
const advanceEvery = 250 * time.Millisecond

// Run keeps the server's time until the context ends, and then tells every player that it is stopping.
func (s *Server) Run(ctx context.Context) {
	ticker := time.NewTicker(advanceEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.Advance()
		case <-ctx.Done():
			s.stop()
			return
		}
	}
}

// Advance drops silent connections, ends the matches that have waited too long, closes idle rooms, and
// pairs the strangers who wait.
func (s *Server) Advance() {
	now := s.Now()
	connections, rooms := s.snapshot()
	for _, c := range connections {
		if c.isSpent(now) {
			c.Closed()
		}
	}
	for _, r := range rooms {
		r.do(r.advance)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pairStrangers()
	maps.DeleteFunc(s.rooms, func(_ string, r *room) bool { return r.closed.Load() })
	maps.DeleteFunc(s.visitors, func(_ string, v *visitor) bool {
		return v.connections == 0 && v.requests.TokensAt(now) >= float64(v.requests.Burst())
	})
}

func (s *Server) snapshot() ([]*connection, []*room) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Collect(maps.Keys(s.connections)), slices.Collect(maps.Values(s.rooms))
}

func (s *Server) stop() {
	s.mutex.Lock()
	s.stopping = true
	s.mutex.Unlock()
	connections, rooms := s.snapshot()
	for _, r := range rooms {
		r.do(func(time.Time) { r.close(online.Stopping) })
	}
	for _, c := range connections {
		c.refuse(online.Refusal{Reason: online.Stopping})
	}
}

// Connections returns how many connections are open.
func (s *Server) Connections() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.connections)
}

// admit counts a new connection, or says why there is no room for it.
func (s *Server) admit(c *connection) online.Reason {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	v := s.visitor(c.address)
	switch {
	case s.stopping:
		return online.Stopping
	case v.connections >= s.Limits.PerAddress || !v.requests.AllowN(s.Now(), 1):
		return online.TooMany
	case len(s.connections) >= s.Limits.Connections:
		return online.ServerFull
	}
	v.connections++
	s.connections[c] = true
	return ""
}

func (s *Server) release(c *connection) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.connections[c] {
		delete(s.connections, c)
		s.visitors[c.address].connections--
	}
}

func (s *Server) allowRequest(address string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.visitor(address).requests.AllowN(s.Now(), 1)
}

// searchesOf returns an address's share of the pool, so that it gains nothing by sending many scores at once.
func (s *Server) searchesOf(address string) *pool.Share {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.visitor(address).searches
}

func (s *Server) visitor(address string) *visitor {
	v := s.visitors[address]
	if v == nil {
		v = &visitor{requests: rate.NewLimiter(requestsPerSec, 2*s.Limits.PerAddress), searches: s.Searches.NewShare()}
		s.visitors[address] = v
	}
	return v
}
