package hub

import (
	"slices"
	"time"

	"puyo64/internal/online"
)

// makerSeatLimit is how long a room's maker can be away, sending the link, before a third player may have their seat.
const makerSeatLimit = 2 * time.Minute

// seat is a player's place. Its player is present, is away, or has left.
type seat struct {
	connection *connection  // nil if there is none
	hello      online.Hello // only the name stays when the player leaves
	ready      bool
	awaySince  time.Time // when its connection ended
}

// isTaken reports whether the seat has a player who has not said that they leave.
func (s *seat) isTaken() bool { return s.hello.Secret != "" }

func (r *room) seatOf(c *connection) int {
	return slices.IndexFunc(r.seats[:], func(s seat) bool { return s.connection == c })
}

// keeps reports whether a seat can go to nobody but its own player.
func (r *room) keeps(s *seat, now time.Time) bool {
	awaitsMaker := r.match == nil && s.isTaken() && s.hello.Secret == r.maker
	return s.connection != nil || r.isPlaying() || awaitsMaker && now.Sub(s.awaySince) < makerSeatLimit
}

// join seats a connection or lets it watch, and tells it of the match and then of the room.
func (r *room) join(c *connection, now time.Time) *online.Refusal {
	if !r.game.admits(c.hello) {
		return &online.Refusal{Reason: online.NeedsTwists}
	}
	place := r.chooseSeat(c.hello, now)
	if place == online.NoSeat && len(r.watchers) >= maxWatchers {
		return &online.Refusal{Reason: online.RoomFull}
	}
	c.room.Store(r)
	if r.match != nil {
		r.match.catchUp(c, place, now)
	}
	if place == online.NoSeat {
		r.watchers = append(r.watchers, c)
	} else {
		r.seat(c, place, now)
	}
	r.announce(now)
	return nil
}

// chooseSeat prefers, in order: the seat of this very client, whose old connection may still look
// alive; the same player's, if they are away; an empty one, so that two windows of one player can
// play each other; one that is no longer kept for its player; and the same player's in another window.
func (r *room) chooseSeat(hello online.Hello, now time.Time) int {
	if hello.Watch {
		return online.NoSeat
	}
	for _, fits := range []func(seat) bool{
		func(s seat) bool { return s.hello.Secret == hello.Secret && s.hello.Visit == hello.Visit },
		func(s seat) bool { return s.hello.Secret == hello.Secret && !s.isPresent(now) },
		func(s seat) bool { return !s.isTaken() },
		func(s seat) bool { return !r.keeps(&s, now) },
		func(s seat) bool { return s.hello.Secret == hello.Secret },
	} {
		place := slices.IndexFunc(r.seats[:], fits)
		if place >= 0 {
			return place
		}
	}
	return online.NoSeat
}

// seat gives a connection its place. The one that had it may try again, unless it is another window
// that is in use: two hellos of one client can come in either order, and a hidden tab can come back.
func (r *room) seat(c *connection, place int, now time.Time) {
	old := &r.seats[place]
	switch {
	case old.connection == nil:
	case old.hello.Visit == c.hello.Visit, !old.isPresent(now) && !r.isPlaying():
		old.connection.hangUp()
	default:
		old.connection.refuse(online.Refusal{Reason: online.Replaced})
	}
	*old = seat{connection: c, hello: c.hello}
	r.activeAt = now
}

// leave gives up a player's seat for good, unless a match needs them.
func (r *room) leave(c *connection, now time.Time) {
	place := r.seatOf(c)
	if place >= 0 && !r.isPlaying() {
		r.moveOn(place)
		r.seats[place].hello = online.Hello{Name: c.hello.Name}
	}
	c.hangUp()
	r.disconnect(c, now)
}

// disconnect takes a connection out of the room. A player who has not left is now away.
func (r *room) disconnect(c *connection, now time.Time) {
	place := r.seatOf(c)
	watching := slices.Index(r.watchers, c)
	switch {
	case place >= 0:
		r.seats[place].connection = nil
		r.seats[place].awaySince = now
		r.seats[0].ready = false // whoever stays says so again to the next rival
		r.seats[1].ready = false
		r.activeAt = now
	case watching >= 0:
		r.watchers = slices.Delete(r.watchers, watching, watching+1)
	default:
		return
	}
	r.announce(now)
}
