package online

import (
	"puyo64/lang"
	"puyo64/textfile"
)

// Refusal is the server's last message on a connection, or its answer to a request that it turns down.
type Refusal struct {
	Reason Reason `json:"reason"`
	Detail string `json:"detail,omitempty"` // in English
}

// Reason is why the server refuses. Clients word it in their own language.
type Reason string

// The reasons.
const (
	OtherVersion Reason = "version"
	ServerFull   Reason = "server_full"
	RoomFull     Reason = "room_full"
	TooMany      Reason = "too_many" // connections or requests from one address
	TooFast      Reason = "too_fast"
	BadMessage   Reason = "bad_message"
	BadGame      Reason = "bad_game"
	OutOfStep    Reason = "out_of_step" // presses from the future or the past, or a digest that differs
	Replaced     Reason = "replaced"
	Idle         Reason = "idle"
	Stopping     Reason = "stopping"
	Broken       Reason = "broken"
	BadScore     Reason = "bad_score"
	AlreadySent  Reason = "already_sent"
	// NeedsTwists is only for a client that does not know of it. Such a client shows the reason itself, so it is a sentence.
	NeedsTwists Reason = "update the game to play in a room with twists."
)

var sentences = map[Reason]lang.Phrase{
	OtherVersion: lang.Phrasef("The server runs another version of the game."),
	ServerFull:   lang.Phrasef("The server is full. Try again later."),
	RoomFull:     lang.Phrasef("That room is full."),
	TooMany:      lang.Phrasef("The server has too many visits from your network. Try again later."),
	TooFast:      lang.Phrasef("The server got too many messages from this game."),
	BadMessage:   lang.Phrasef("The server did not understand this game."),
	OutOfStep:    lang.Phrasef("This game fell out of step with the server."),
	Replaced:     lang.Phrasef("You have taken your seat in another window."),
	Idle:         lang.Phrasef("The room closed, because nobody played."),
	Stopping:     lang.Phrasef("The server is stopping or restarting."),
	Broken:       lang.Phrasef("Something went wrong on the server."),
	AlreadySent:  lang.Phrasef("You are on that day's board already."),
}

// maxDetail is the most characters of a server's own words that a player is shown.
const maxDetail = 200

// Err returns the refusal as a sentence for the player.
func (r Refusal) Err() error {
	sentence, known := sentences[r.Reason]
	switch {
	case known:
		return lang.Errorf("%s", sentence)
	case r.Reason == BadGame:
		return lang.Errorf("The server cannot play that game: %s", textfile.Name(r.Detail, maxDetail))
	case r.Reason == BadScore:
		return lang.Errorf("The server did not take the score: %s", textfile.Name(r.Detail, maxDetail))
	}
	return lang.Errorf("The server refused: %s", textfile.Name(string(r.Reason), maxDetail))
}

// The failures that a client finds by itself.
var (
	ErrUnreachable = lang.Errorf("No game server answers there.")
	ErrServerGone  = lang.Errorf("The server does not answer.")
	ErrMatchLost   = lang.Errorf("The server no longer has the match. It may have restarted.")
	ErrGarbled     = lang.Errorf("The server's answer cannot be read.")
)
