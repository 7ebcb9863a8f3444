// Package online is the protocol of a match over a network, and a player's side of it.
//
// Only presses travel. Each player runs their own world at once, and the rival's as far as its
// presses have arrived; the worlds read each other's events [RivalDelay] ticks late, so neither
// waits for the network. The server runs the same session, and owns the seed, the clock and the result.
//
// A [Client] keeps a place in a room through lost connections. It has no clock and opens no
// socket: it is given the time and a [Network], so a whole match can be simulated.
package online

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"puyo64/engine"
	"puyo64/lang"
)

// Version is that of the protocol. A server refuses every other.
const Version = 1

const (
	// RivalDelay is the [engine.Setup].RivalDelay of a match: the round trip that nobody notices.
	RivalDelay = 75
	// reportTicks is the most ticks that a player runs without telling the server.
	reportTicks = 12
	// DigestTicks is the number of ticks from one comparison of a world's digest to the next.
	DigestTicks = 60
	// MaxMatchTicks is the length at which a match is a draw.
	MaxMatchTicks = 30 * 60 * engine.TicksPerSecond
	// NoSeat is the seat of a spectator, and the winner of a draw.
	NoSeat = -1
)

// Message is what one frame of a WebSocket holds. Exactly one of its fields is set.
type Message struct {
	// From a client.
	Hello   *Hello    `json:"hello,omitempty"`
	Ready   *struct{} `json:"ready,omitempty"`
	Concede *Concede  `json:"concede,omitempty"`
	Leave   *struct{} `json:"leave,omitempty"` // without it, a player who hangs up is only away
	// Both ways. The server passes inputs on, and sends a ping back.
	Inputs *Inputs `json:"inputs,omitempty"`
	Ping   *Ping   `json:"ping,omitempty"`
	// From the server.
	Room    *Room    `json:"room,omitempty"`
	Start   *Start   `json:"start,omitempty"`
	End     *End     `json:"end,omitempty"`
	Refusal *Refusal `json:"refusal,omitempty"`
}

// Hello is a client's first message on each connection.
type Hello struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Secret  string `json:"secret"`          // who the player is; kept on their machine
	Visit   string `json:"visit"`           // tells a client that comes back from a second copy
	Watch   bool   `json:"watch,omitempty"` // take no seat
	Match   string `json:"match,omitempty"` // the match that the client was following
	Game    *Game  `json:"game,omitempty"`  // what to play, if this hello makes the room
	// Maker says that the player made this room, and has given its link to others.
	Maker bool `json:"maker,omitempty"`
	// Anyone says that the player wants any rival, and will ask to be paired again if none comes here.
	Anyone bool `json:"anyone,omitempty"`
	// KnowsTwists says that the client reads a game's Twists. One that does not is kept out of a room that has any.
	KnowsTwists bool `json:"knows_twists,omitempty"`
}

// Game is what a room plays.
type Game struct {
	Mode    string            `json:"mode"`
	Options map[string]string `json:"options,omitempty"`
	Rules   string            `json:"rules,omitempty"` // the text of a rules file
	Twists  []string          `json:"twists,omitempty"`
}

// Concede gives up a match.
type Concede struct {
	Match string `json:"match"`
}

// Ping measures the round trip, and shows that the connection is alive.
type Ping struct {
	Millis int64 `json:"ms"` // on the client's clock
}

// Inputs are all of one seat's presses in the ticks after From, up to To.
type Inputs struct {
	Match   string   `json:"match"`
	Seat    int      `json:"seat"`
	From    int      `json:"from"`
	To      int      `json:"to"`
	Presses [][2]int `json:"presses,omitempty"` // each a tick and an action
	// Digest is that of the seat's world at To, or 0. It is the same in every release that plays alike.
	Digest uint64 `json:"digest,string,omitempty"`
	Hash   uint64 `json:"hash,string,omitempty"` // from a client of d924263; it is not checked
}

// Room is how a room stands. It is sent whenever that changes.
type Room struct {
	Code     string    `json:"code"`
	Seat     int       `json:"seat"` // the receiver's
	Players  [2]Player `json:"players"`
	Watchers int       `json:"watchers"`
	Match    string    `json:"match,omitempty"` // the one being played, or the last
	// Game is what the room plays. It may be large, so a connection gets it once, and again if it changes.
	Game *Game `json:"game,omitempty"`
	// Improvised says that the room was made by someone who only meant to join it.
	Improvised bool `json:"improvised,omitempty"`
	// Paired says that a rival has been found. The server hangs up, and both come back by the code.
	Paired bool `json:"paired,omitempty"`
}

// Player is one seat of a room.
type Player struct {
	Name    string `json:"name"`
	Present bool   `json:"present"` // the server has heard from them in the last few seconds
	Ready   bool   `json:"ready"`
	Away    bool   `json:"away,omitempty"` // they are not present, but have not said that they leave
	Kept    bool   `json:"kept,omitempty"` // they are away, and nobody else can have the seat yet
	// Awaited is the seconds until this player forfeits, while the match waits for them; otherwise 0.
	Awaited int `json:"awaited,omitempty"`
}

// IsFree reports whether a newcomer can have the seat between two matches.
func (p Player) IsFree() bool { return !p.Present && !p.Kept }

// Start begins a match, or tells a latecomer all of it so far.
type Start struct {
	Match      string    `json:"match"`
	Game       Game      `json:"game"`
	Seed       uint64    `json:"seed,string"`
	RivalDelay int       `json:"rival_delay"`
	Digest     uint64    `json:"digest,string,omitempty"` // of the session before its first tick
	Hash       uint64    `json:"hash,string"`             // for a client of d924263
	Names      [2]string `json:"names"`
	Seat       int       `json:"seat"`                // the receiver's
	Countdown  int64     `json:"countdown_ms"`        // until the first tick
	Continues  bool      `json:"continues,omitempty"` // nobody else has had the receiver's seat meanwhile
	Inputs     [2]Inputs `json:"inputs"`
}

// Setup returns what the match's session begins from.
func (s *Start) Setup() engine.Setup {
	return engine.Setup{
		Seed: s.Seed, Options: s.Game.Options, Text: s.Game.Rules, Twists: s.Game.Twists, RivalDelay: s.RivalDelay,
	}
}

// End is the verdict of a match.
type End struct {
	Match   string `json:"match"`
	Tick    int    `json:"tick"` // the last of the replay
	Winner  int    `json:"winner"`
	Forfeit bool   `json:"forfeit"` // the match ended before its game did
	Cause   Cause  `json:"cause,omitempty"`
}

// Cause is why a match ended before its game did.
type Cause string

// A player forfeits for one of these causes.
const (
	Conceded Cause = "conceded"
	Absent   Cause = "absent"   // the rival waited too long for them
	Expelled Cause = "expelled" // their game broke the protocol
)

// A match is void for one of these causes. A client finds the last two by itself.
const (
	Deserted  Cause = "deserted" // both players were out of reach for too long
	Stopped   Cause = "stopped"  // the server said that it was stopping
	Forgotten Cause = "forgotten"
)

var voidSentences = map[Cause]error{
	Deserted:  lang.Errorf("The server could reach neither player for too long."),
	Stopped:   Refusal{Reason: Stopping}.Err(),
	Forgotten: ErrMatchLost,
}

// WhyVoid returns the sentence that says why the match has no result, or nil if it has one.
func (e *End) WhyVoid() error { return voidSentences[e.Cause] }

// Encode returns the message as JSON.
func (m Message) Encode() []byte {
	data, _ := json.Marshal(m) // every field is of a type that can be encoded
	return data
}

// Decode reads a message, and checks all that can be checked without knowing the match.
func Decode(data []byte) (Message, error) {
	var m Message
	err := json.Unmarshal(data, &m)
	if err != nil {
		return Message{}, err
	}
	parts := 0
	for _, set := range []bool{
		m.Hello != nil, m.Ready != nil, m.Concede != nil, m.Leave != nil, m.Inputs != nil, m.Ping != nil,
		m.Room != nil, m.Start != nil, m.End != nil, m.Refusal != nil,
	} {
		if set {
			parts++
		}
	}
	if parts != 1 {
		return Message{}, fmt.Errorf("a message has one part, not %d", parts)
	}
	err = m.check()
	if err != nil {
		return Message{}, err
	}
	return m, nil
}

var (
	errSeat = errors.New("there is no such seat")
	// validMatch matches the IDs that are safe in a replay's file name.
	validMatch = regexp.MustCompile(`^[a-z0-9]{1,32}$`)
)

func (m Message) check() error {
	switch {
	case m.Inputs != nil:
		return m.Inputs.check()
	case m.Start != nil:
		return m.Start.check()
	case m.Room != nil && !validCode.MatchString(m.Room.Code):
		return errCode
	case m.Room != nil:
		return checkSeat(m.Room.Seat)
	case m.End != nil:
		return checkSeat(m.End.Winner)
	}
	return nil
}

func checkSeat(seat int) error {
	if seat < NoSeat || seat > 1 {
		return errSeat
	}
	return nil
}

func (s *Start) check() error {
	if !validMatch.MatchString(s.Match) {
		return errors.New("a match's ID is 1 to 32 small letters or digits")
	}
	for seat, inputs := range s.Inputs {
		if inputs.Seat != seat || inputs.From != 0 {
			return errors.New("a start has each seat's inputs from tick 0")
		}
	}
	return errors.Join(checkSeat(s.Seat), s.Inputs[0].check(), s.Inputs[1].check())
}

func (in *Inputs) check() error {
	if in.Seat != 0 && in.Seat != 1 {
		return errSeat
	}
	if in.From < 0 || in.To < in.From || in.To > MaxMatchTicks {
		return fmt.Errorf("ticks %d to %d are not in a match", in.From, in.To)
	}
	last := in.From
	for _, press := range in.Presses {
		tick, action := press[0], engine.Action(press[1])
		if tick <= last || tick > in.To {
			return fmt.Errorf("the press at tick %d is out of order", tick)
		}
		if int(action) != press[1] || action == engine.None || !action.InGame() {
			return fmt.Errorf("%d is not an action", press[1])
		}
		last = tick
	}
	return nil
}
