package replay

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/envelope"
	"puyo64/view"
)

// The limits of one game.
const (
	maxTicks   = 100 * 60 * 60 * engine.TicksPerSecond // 100 hours
	maxPresses = 2_000_000
)

var format = envelope.Format{Name: "puyo64-replay", Version: 1}

// Summary is the part of a file that the records repeat.
type Summary struct {
	ID       string            `json:"id"`
	Mode     string            `json:"mode"`
	Date     time.Time         `json:"date"`
	Seed     uint64            `json:"seed,string"`
	Options  map[string]string `json:"options,omitempty"`
	Level    int               `json:"level,omitempty"`
	Assisted bool              `json:"assisted,omitempty"`
	Practice bool              `json:"practice,omitempty"`
	Status   string            `json:"status"`
	Score    int               `json:"score"`
	Result   string            `json:"result"`
	Rank     []int             `json:"rank,omitempty"`
	Stars    int               `json:"stars,omitempty"`
	MaxStars int               `json:"max_stars,omitempty"`
	Share    string            `json:"share,omitempty"`
	Vanished int               `json:"vanished"`
	Cascade  int               `json:"longest_cascade"`
}

type file struct {
	Summary
	Text        string `json:"text,omitempty"`
	Ticks       int    `json:"ticks"`
	Presses     string `json:"presses"`
	Checkpoints string `json:"checkpoints"`
	Digest      string `json:"digest"`
}

// Summary returns all but the play itself.
func (g *Game) Summary() Summary {
	return Summary{
		ID: g.ID, Mode: g.Mode, Date: g.Date, Seed: g.Setup.Seed, Options: g.Setup.Options, Level: g.Setup.Level,
		Assisted: g.Assisted, Practice: g.Practice, Status: g.Status.String(), Score: g.Score,
		Result: g.Result.Text, Rank: g.Result.Rank, Stars: g.Result.Stars.Earned, MaxStars: g.Result.Stars.Of,
		Share: g.Result.Share, Vanished: g.Trace.Vanished, Cascade: g.Trace.LongestCascade,
	}
}

// Finished reports whether the game was played to its end.
func (s *Summary) Finished() bool {
	status, _ := parseStatus(s.Status)
	return status.Over()
}

// Rating returns the game's stars.
func (s *Summary) Rating() view.Stars { return view.Stars{Earned: s.Stars, Of: s.MaxStars} }

// Encode returns the game's file.
func (g *Game) Encode() ([]byte, error) {
	var checkpoints []byte
	for _, checkpoint := range g.Trace.Checkpoints {
		checkpoints = binary.BigEndian.AppendUint16(checkpoints, checkpoint)
	}
	return format.Seal(file{
		Summary: g.Summary(), Text: g.Setup.Text, Ticks: g.Ticks, Presses: formatPresses(g.Presses),
		Checkpoints: hex.EncodeToString(checkpoints), Digest: fmt.Sprintf("%016x", g.Digest),
	})
}

// Decode reads a file. With [envelope.ErrEdited] it still returns the game, so that playing
// it can tell where it departs.
func Decode(data []byte) (Game, error) {
	var f file
	sealErr := format.Open(data, &f)
	if sealErr != nil && !errors.Is(sealErr, envelope.ErrEdited) {
		return Game{}, sealErr
	}
	game, err := f.game()
	if err != nil {
		return Game{}, err
	}
	return game, sealErr
}

// Verify reads a file and plays it again. The game's result is worded as play gives it, and
// not as the file claims.
func Verify(data []byte, modes []engine.Mode) (Game, error) {
	game, sealErr := Decode(data)
	if sealErr != nil && !errors.Is(sealErr, envelope.ErrEdited) {
		return game, sealErr
	}
	mode, err := game.findMode(modes)
	if err != nil {
		return game, err
	}
	session, err := game.Play(mode)
	switch {
	case err == nil:
		game.Result = session.Result()
		return game, sealErr
	case sealErr != nil:
		return game, fmt.Errorf("has been edited, and %w", err)
	}
	return game, err
}

// ValidID matches the IDs that are safe as file names.
var ValidID = regexp.MustCompile(`^[a-z0-9-]{1,100}$`)

func (f *file) game() (Game, error) {
	if f.Ticks < 0 || f.Ticks > maxTicks {
		return Game{}, fmt.Errorf("claims %d ticks; the limit is %d (100 hours)", f.Ticks, maxTicks)
	}
	checkpoints, err := hex.DecodeString(f.Checkpoints)
	if want := f.Ticks / engine.CheckpointTicks; err != nil || len(checkpoints) != 2*want {
		return Game{}, fmt.Errorf("claims %d ticks, which need %d checkpoints, but has %d", f.Ticks, want, len(checkpoints)/2)
	}
	status, known := parseStatus(f.Status)
	digest, err := strconv.ParseUint(f.Digest, 16, 64)
	if err != nil || !known || !ValidID.MatchString(f.ID) {
		return Game{}, errors.New("is damaged: its id, status or digest cannot be read")
	}
	g := Game{
		Label:  Label{ID: f.ID, Mode: f.Mode, Date: f.Date, Assisted: f.Assisted, Practice: f.Practice},
		Setup:  engine.Setup{Seed: f.Seed, Options: f.Options, Text: f.Text, Level: f.Level},
		Result: engine.Result{Text: f.Result, Rank: f.Rank, Stars: f.Rating(), Share: f.Share},
		Trace:  engine.Trace{Vanished: f.Vanished, LongestCascade: f.Cascade},
		Ticks:  f.Ticks, Status: status, Score: f.Score, Digest: digest,
	}
	for ; len(checkpoints) > 0; checkpoints = checkpoints[2:] {
		g.Trace.Checkpoints = append(g.Trace.Checkpoints, binary.BigEndian.Uint16(checkpoints))
	}
	g.Presses, err = parsePresses(f.Presses, f.Ticks)
	return g, err
}

func parseStatus(name string) (components.Status, bool) {
	for status := range components.Drawn + 1 {
		if status.String() == name {
			return status, true
		}
	}
	return components.Playing, false
}
