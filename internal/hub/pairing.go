package hub

import (
	"slices"
	"time"

	"puyo64/internal/online"
)

// Each stranger waits in a room of their own. Pairing two gives both the code of one room and hangs
// up, so that they come back by its path, as friends would. Behind a proxy that spreads the paths
// over several servers, that takes them to the server which they will reach again after any cut.
//
// These methods need the server's lock.

// waiter returns the connection of a stranger who is present, alone and expecting nobody, or nil.
func (r *room) waiter(now time.Time) *connection {
	present := r.attendance(now)
	if r.match != nil || present[0] == present[1] || now.Sub(r.pairedAt) < online.MeetingLimit {
		return nil
	}
	c := r.seats[slices.Index(present[:], true)].connection
	if c.hello.Anyone && c.code != "" {
		return nil // they came here to meet someone, and are about to ask again
	}
	return c
}

// pairNewcomer sends a stranger to whoever has waited longest for the same mode, and reports whether anyone had.
func (s *Server) pairNewcomer(c *connection, mode string) bool {
	for _, r := range s.lobby {
		paired := false
		r.do(func(now time.Time) { paired = r.game.Mode == mode && r.invite(c, now) })
		if paired {
			return true
		}
	}
	return false
}

// invite pairs a stranger with the one who waits in this room, if there is one.
func (r *room) invite(guest *connection, now time.Time) bool {
	host := r.waiter(now)
	if host == nil || host.hello.Visit == guest.hello.Visit { // a client's last connection may still look alive
		return false
	}
	r.pairedAt = now
	for _, c := range []*connection{host, guest} {
		c.send(online.Message{Room: &online.Room{Code: r.code, Paired: true}})
		c.hangUp()
	}
	return true
}

// pairStrangers pairs those who have come to wait side by side, as when one was away at the other's arrival.
func (s *Server) pairStrangers() {
	s.lobby = slices.DeleteFunc(s.lobby, func(r *room) bool {
		stays := false
		r.do(func(time.Time) { stays = r.match == nil })
		return !stays
	})
	hosts := map[string]*room{} // by mode
	for _, r := range s.lobby {
		var guest *connection
		var mode string
		r.do(func(now time.Time) {
			guest = r.waiter(now)
			mode = r.game.Mode
		})
		if guest == nil {
			continue
		}
		host, paired := hosts[mode], false
		if host != nil {
			host.do(func(now time.Time) { paired = host.invite(guest, now) })
		}
		if !paired {
			hosts[mode] = r
		}
	}
}
