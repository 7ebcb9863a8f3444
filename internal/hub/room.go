package hub

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"puyo64/internal/online"
)

// room is two seats, their spectators, and one match after another.
type room struct {
	server *Server
	code   string
	game   game
	public bool // strangers are paired in it
	closed atomic.Bool

	mutex    sync.Mutex
	seats    [2]seat
	watchers []*connection
	match    *match    // the one being played, or the last
	activeAt time.Time // when a player last came or went, or a match ended
	told     online.Room
}

// seat is a player's place. It is kept for them while they are away from a match.
type seat struct {
	connection *connection // nil while they are away
	hello      online.Hello
	ready      bool
}

// do runs f under the room's lock, unless the room has closed. A panic in it closes this room alone.
func (r *room) do(f func(now time.Time)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.closed.Load() {
		return
	}
	defer func() {
		cause := recover()
		if cause != nil {
			r.server.logPanic(cause)
			r.close(online.Broken)
		}
	}()
	f(r.server.Now())
}

func (r *room) close(reason online.Reason) {
	r.closed.Store(true)
	for c := range r.members {
		c.refuse(online.Refusal{Reason: reason})
	}
}

// members yields each connection with its seat.
func (r *room) members(yield func(*connection, int) bool) {
	for i, seat := range r.seats {
		if seat.connection != nil && !yield(seat.connection, i) {
			return
		}
	}
	for _, c := range r.watchers {
		if !yield(c, online.NoSeat) {
			return
		}
	}
}

func (r *room) seatOf(c *connection) int {
	return slices.IndexFunc(r.seats[:], func(s seat) bool { return s.connection == c })
}

func (r *room) isPlaying() bool { return r.match != nil && r.match.end == nil }

func (r *room) isEmpty() bool { return r.present() == 0 && len(r.watchers) == 0 }

func (r *room) awaitsFirstRival() bool { return r.match == nil && r.present() == 1 }

func (r *room) present() int {
	count := 0
	for _, seat := range r.seats {
		if seat.connection != nil {
			count++
		}
	}
	return count
}

// join seats a connection or lets it watch, and tells it of the match and then of the room.
func (r *room) join(c *connection, now time.Time) *online.Refusal {
	place := r.chooseSeat(c.hello)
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
		r.seat(c, place)
		r.activeAt = now
	}
	r.announce()
	return nil
}

// chooseSeat prefers, in order: the seat of this very client, whose old connection may still look
// alive; the same player's, if they are away; a free one, so that two windows of one player can
// play each other; and the same player's in another window.
func (r *room) chooseSeat(hello online.Hello) int {
	if hello.Watch {
		return online.NoSeat
	}
	for _, fits := range []func(seat) bool{
		func(s seat) bool { return s.hello.Secret == hello.Secret && s.hello.Visit == hello.Visit },
		func(s seat) bool { return s.hello.Secret == hello.Secret && s.connection == nil },
		func(s seat) bool { return s.connection == nil && !r.isPlaying() },
		func(s seat) bool { return s.hello.Secret == hello.Secret },
	} {
		place := slices.IndexFunc(r.seats[:], fits)
		if place >= 0 {
			return place
		}
	}
	return online.NoSeat
}

func (r *room) seat(c *connection, place int) {
	old := r.seats[place].connection
	switch {
	case old == nil:
	case old.hello.Visit == c.hello.Visit:
		old.hangUp() // two hellos of one client may come in either order, so it must be free to try again
	default:
		old.refuse(online.Refusal{Reason: online.Replaced})
	}
	r.seats[place] = seat{connection: c, hello: c.hello}
}

func (r *room) leave(c *connection, now time.Time) {
	place := r.seatOf(c)
	watching := slices.Index(r.watchers, c)
	switch {
	case place >= 0:
		r.seats[place].connection = nil
		r.seats[0].ready = false // whoever stays says so again to the next rival
		r.seats[1].ready = false
		r.activeAt = now
	case watching >= 0:
		r.watchers = slices.Delete(r.watchers, watching, watching+1)
	default:
		return
	}
	r.announce()
}

// expel refuses a connection that has broken the protocol. If it was playing, it forfeits.
func (r *room) expel(c *connection, refusal online.Refusal, now time.Time) {
	place := r.seatOf(c)
	c.refuse(refusal)
	if place >= 0 && r.isPlaying() {
		r.match.forfeit(place)
		r.finish(now)
	}
	r.leave(c, now)
}

func (r *room) receive(c *connection, m online.Message, now time.Time) *online.Refusal {
	place := r.seatOf(c)
	switch {
	case m.Ping != nil:
		c.send(m)
	case place < 0 && m.Concede != nil: // a spectator that cannot follow the match is leaving
	case place < 0:
		return refusef(online.BadMessage, "a spectator only pings")
	case m.Ready != nil:
		r.setReady(place, now)
	case m.Inputs != nil:
		return r.receiveInputs(place, m.Inputs, now)
	case m.Concede == nil:
		return refusef(online.BadMessage, "a player sends ready, inputs, concede and ping")
	case r.isPlaying() && m.Concede.Match == r.match.id:
		r.match.forfeit(place)
		r.finish(now)
	}
	return nil
}

func (r *room) setReady(place int, now time.Time) {
	if r.isPlaying() || r.seats[place].ready {
		return
	}
	r.seats[place].ready = true
	if r.seats[1-place].ready {
		r.startMatch(now)
	}
	r.announce()
}

func (r *room) startMatch(now time.Time) {
	r.match = newMatch(r.game, r.server.Seed(), [2]online.Hello{r.seats[0].hello, r.seats[1].hello}, now)
	r.seats[0].ready = false
	r.seats[1].ready = false
	for c, place := range r.members {
		c.send(online.Message{Start: r.match.startFor(place, now)})
	}
	r.server.Log.Info("match started", "room", r.code, "match", r.match.id, "mode", r.game.Mode)
}

func (r *room) receiveInputs(place int, inputs *online.Inputs, now time.Time) *online.Refusal {
	if !r.isPlaying() || inputs.Match != r.match.id {
		return nil // they were on their way when the match ended
	}
	if inputs.Seat != place {
		return refusef(online.BadMessage, "those are the other seat's inputs")
	}
	err := r.match.play(inputs, now)
	if err != nil {
		return refusef(online.OutOfStep, "%v", err)
	}
	inputs.Hash = 0
	r.broadcast(online.Message{Inputs: inputs}, r.seats[place].connection)
	if r.match.end != nil {
		r.finish(now)
	}
	return nil
}

// finish tells everyone of the verdict that the match has just reached.
func (r *room) finish(now time.Time) {
	end := r.match.end
	for place, seat := range r.seats {
		r.match.players[place].missedEnd = seat.connection == nil
	}
	r.activeAt = now
	r.broadcast(online.Message{End: end}, nil)
	r.announce()
	r.server.Log.Info("match ended",
		"room", r.code, "match", end.Match, "ticks", end.Tick, "winner", end.Winner, "forfeit", end.Forfeit)
}

func (r *room) advance(now time.Time) {
	quiet := now.Sub(r.activeAt)
	switch {
	case r.isPlaying():
		r.match.advance(now)
		if r.match.end != nil {
			r.finish(now)
		} else if r.describe() != r.told {
			r.announce()
		}
	case quiet > idleLimit, quiet > emptyRoomLimit && r.isEmpty():
		r.close(online.Idle)
	}
}

func (r *room) broadcast(m online.Message, except *connection) {
	data := m.Encode()
	for c := range r.members {
		if c != except {
			c.link.Send(data)
		}
	}
}

// announce tells everyone how the room stands.
func (r *room) announce() {
	r.told = r.describe()
	for c, place := range r.members {
		state := r.told
		state.Seat = place
		c.send(online.Message{Room: &state})
	}
}

func (r *room) describe() online.Room {
	state := online.Room{Code: r.code, Watchers: len(r.watchers)}
	if r.match != nil {
		state.Match = r.match.id
	}
	for place, seat := range r.seats {
		player := online.Player{Name: seat.hello.Name, Present: seat.connection != nil, Ready: seat.ready}
		if r.isPlaying() {
			player.Awaited = r.match.players[place].secondsAwaited()
		}
		state.Players[place] = player
	}
	return state
}
