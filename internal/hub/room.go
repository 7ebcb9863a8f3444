package hub

import (
	"sync"
	"sync/atomic"
	"time"

	"puyo64/internal/online"
)

// The limits of one room.
const (
	maxWatchers    = 100
	idleLimit      = 24 * time.Hour  // with no match
	emptyRoomLimit = 5 * time.Minute // with nobody in it, and nobody expected
)

// room is two seats, their spectators, and one match after another. Who has which seat is in seats.go.
type room struct {
	server *Server
	code   string
	public bool // strangers are paired in it
	closed atomic.Bool

	mutex      sync.Mutex
	game       *game
	improvised bool   // it was made by someone who only meant to join it
	maker      string // the secret of the player who gave out its link, if they have been here
	seats      [2]seat
	watchers   []*connection
	match      *match    // the one being played, or the last
	activeAt   time.Time // when a player last came or went, or a match ended
	pairedAt   time.Time // when a stranger was last sent here
	told       online.Room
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

func (r *room) isPlaying() bool { return r.match != nil && r.match.end == nil }

func (r *room) isEmpty() bool {
	return r.seats[0].connection == nil && r.seats[1].connection == nil && len(r.watchers) == 0
}

// claim notes who made the room. If a friend got here first, as after a restart of the server, the
// maker's game takes the place of the usual one.
func (r *room) claim(secret string, g *game, now time.Time) {
	if r.maker != "" || r.match != nil {
		return
	}
	r.maker = secret
	if r.improvised {
		r.improvised = false
		r.game = g
		r.dismissOutdated(now)
	}
}

// dismissOutdated turns away the clients that cannot play the room's game, and frees their seats.
func (r *room) dismissOutdated(now time.Time) {
	var outdated []*connection
	for c := range r.members {
		if !r.game.admits(c.hello) {
			outdated = append(outdated, c)
		}
	}
	for _, c := range outdated {
		c.refuse(online.Refusal{Reason: online.NeedsTwists})
		r.leave(c, now)
	}
}

// expel refuses a connection that has broken the protocol. If it was playing, it forfeits.
func (r *room) expel(c *connection, refusal online.Refusal, now time.Time) {
	place := r.seatOf(c)
	c.refuse(refusal)
	if place >= 0 && r.isPlaying() {
		r.match.forfeit(1-place, online.Expelled)
		r.finish(now)
	}
	r.disconnect(c, now)
}

func (r *room) receive(c *connection, m online.Message, now time.Time) *online.Refusal {
	place := r.seatOf(c)
	switch {
	case m.Ping != nil:
		c.send(m)
	case m.Leave != nil:
		r.leave(c, now)
	case place < 0 && m.Concede != nil: // a spectator that cannot follow the match is leaving
	case place < 0:
		return refusef(online.BadMessage, "a spectator only pings")
	case m.Ready != nil:
		r.setReady(place, now)
	case m.Inputs != nil:
		return r.receiveInputs(place, m.Inputs, now)
	case m.Concede == nil:
		return refusef(online.BadMessage, "a player sends ready, inputs, concede, leave and ping")
	case r.isPlaying() && m.Concede.Match == r.match.id:
		r.match.forfeit(1-place, online.Conceded)
		r.finish(now)
	}
	return nil
}

func (r *room) setReady(place int, now time.Time) {
	if r.isPlaying() || r.seats[place].ready {
		return
	}
	r.seats[place].ready = true
	r.moveOn(place)
	r.startIfReady(now)
	r.announce(now)
}

// moveOn notes that the player in a seat has finished with the last verdict.
func (r *room) moveOn(place int) {
	if r.match != nil && r.match.players[place].secret == r.seats[place].hello.Secret {
		r.match.players[place].movedOn = true
	}
}

// startIfReady begins a match if both players have asked for one, and both are still present.
func (r *room) startIfReady(now time.Time) {
	if !r.seats[0].ready || !r.seats[1].ready || r.attendance(now) != [2]bool{true, true} {
		return
	}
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
	r.match.runClock(now, r.attendance(now))
	err := r.match.play(inputs)
	if err != nil {
		return refusef(online.OutOfStep, "%v", err)
	}
	inputs.Digest = 0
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
	r.activeAt = now
	r.broadcast(online.Message{End: end}, nil)
	r.announce(now)
	r.server.Log.Info("match ended", "room", r.code, "match", end.Match,
		"ticks", end.Tick, "winner", end.Winner, "forfeit", end.Forfeit, "cause", end.Cause)
}

func (r *room) advance(now time.Time) {
	switch {
	case r.isPlaying():
		r.match.runClock(now, r.attendance(now))
		r.match.endIfOverdue()
		if r.match.end != nil {
			r.finish(now)
		}
	case now.After(r.closesAt()):
		r.close(online.Idle)
		return
	default:
		r.startIfReady(now)
	}
	if r.describe(now) != r.told {
		r.announce(now)
	}
}

// closesAt returns when the room closes, if nothing happens in it. Until its first match it waits
// for a player who is away, for they may be sending the link.
func (r *room) closesAt() time.Time {
	expectsPlayer := !r.public && r.match == nil && (r.seats[0].isTaken() || r.seats[1].isTaken())
	if r.isEmpty() && !expectsPlayer {
		return r.activeAt.Add(emptyRoomLimit)
	}
	return r.activeAt.Add(idleLimit)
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
func (r *room) announce(now time.Time) {
	r.told = r.describe(now)
	for c, place := range r.members {
		state := r.told
		state.Seat = place
		if c.toldGame != r.game {
			c.toldGame = r.game
			state.Game = &r.game.Game
		}
		c.send(online.Message{Room: &state})
	}
}

func (r *room) describe(now time.Time) online.Room {
	state := online.Room{Code: r.code, Watchers: len(r.watchers), Improvised: r.improvised}
	if r.match != nil {
		state.Match = r.match.id
	}
	for place := range r.seats {
		seat := &r.seats[place]
		player := online.Player{Name: seat.hello.Name, Present: seat.isPresent(now), Ready: seat.ready}
		player.Away = !player.Present && seat.isTaken()
		player.Kept = player.Away && r.keeps(seat, now)
		if r.isPlaying() {
			player.Awaited = r.match.waits.secondsShown(place)
		}
		state.Players[place] = player
	}
	return state
}
