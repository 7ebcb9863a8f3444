package online

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Board is one day's scores, the best first.
type Board struct {
	Version int     `json:"version"`
	Date    string  `json:"date"`
	Players int     `json:"players"` // there may be more of them than entries
	Entries []Entry `json:"entries"`
}

// Entry is one player's first try of a day.
type Entry struct {
	ID    int64  `json:"id"`
	Place int    `json:"place"` // from 1; equal scores share a place
	Name  string `json:"name"`
	Score int    `json:"score"`
}

// Submission asks the server to play a replay and put it on the board.
type Submission struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Secret  string `json:"secret"`
	Replay  string `json:"replay"` // the text of its file
}

// DateOfSeed returns the day of a daily game, as YYYY-MM-DD, or "" if the seed is no date.
func DateOfSeed(seed uint64) string {
	day, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
	if err != nil {
		return ""
	}
	return day.Format(time.DateOnly)
}

// DailyBoard is a server's Daily board. Its methods wait for the network.
type DailyBoard struct {
	Network Network
	Server  string
}

// Get returns a day's scores.
func (d DailyBoard) Get(ctx context.Context, date string) (Board, error) {
	var board Board
	err := d.fetchJSON(ctx, date, nil, &board)
	if err == nil && board.Date != date {
		return Board{}, ErrGarbled
	}
	for i := range board.Entries {
		board.Entries[i].Name = CleanName(board.Entries[i].Name)
	}
	return board, err
}

// Send enters a finished game. Sending the same game again does no harm.
func (d DailyBoard) Send(ctx context.Context, game replay.Game, name, secret string) (Entry, error) {
	file, err := game.Encode()
	if err != nil {
		return Entry{}, err
	}
	body, err := json.Marshal(Submission{Version: Version, Name: name, Secret: secret, Replay: string(file)})
	if err != nil {
		return Entry{}, err
	}
	var entry Entry
	err = d.fetchJSON(ctx, DateOfSeed(game.Setup.Seed), body, &entry)
	if err != nil {
		return Entry{}, err
	}
	if entry.ID <= 0 || entry.Place <= 0 || entry.Score != game.Score {
		return Entry{}, errRedirected
	}
	entry.Name = CleanName(entry.Name)
	return entry, nil
}

// errRedirected is for an answer that is no entry. Most redirects turn a POST into a GET, which returns the board.
var errRedirected = lang.Errorf("Your try was not stored: that address leads on to another. Try it with https://")

// Replay returns an entry's game, once it has verified here too. That work asks keepGoing, which the wait for the
// server does not.
func (d DailyBoard) Replay(
	ctx context.Context, date string, id int64, modes []engine.Mode, keepGoing func() bool,
) (replay.Game, error) {
	file, err := d.fetch(ctx, fmt.Sprintf("%s/%d", date, id), nil)
	if err != nil {
		return replay.Game{}, err
	}
	game, err := replay.VerifyWhile(file, modes, keepGoing)
	if err != nil {
		return replay.Game{}, Refusal{Reason: OtherVersion}.Err()
	}
	return game, nil
}

func (d DailyBoard) fetchJSON(ctx context.Context, path string, body []byte, result any) error {
	answer, err := d.fetch(ctx, path, body)
	if err != nil {
		return err
	}
	err = json.Unmarshal(answer, result)
	if err != nil {
		return ErrGarbled
	}
	return nil
}

const (
	fetchTimeout = 15 * time.Second
	statusOK     = 200 // net/http would add megabytes to the browser's program
)

func (d DailyBoard) fetch(ctx context.Context, path string, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	status, answer, err := d.Network.Fetch(ctx, d.Server+"/api/daily/"+path, body)
	if err != nil {
		return nil, ErrUnreachable
	}
	if status == statusOK {
		return answer, nil
	}
	m, err := Decode(answer)
	if err != nil || m.Refusal == nil {
		return nil, ErrUnreachable
	}
	return nil, m.Refusal.Err()
}
