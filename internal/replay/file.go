package replay

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"puyo64/engine"
	"puyo64/internal/envelope"
	"puyo64/lang"
	"puyo64/textfile"
)

// The limits of one game.
const (
	maxHours   = 100
	MaxTicks   = maxHours * 60 * 60 * engine.TicksPerSecond
	MaxPresses = 2_000_000

	maxNameLength = 40 // of a player
)

var format = envelope.Format{Name: "puyo64-replay", Version: 3}

// plainVersion is the last version without twists, pools, pupils and a named player. A game with none is written in it.
const plainVersion = 2

// ValidID matches the IDs that are safe as file names.
var ValidID = regexp.MustCompile(`^[a-z0-9-]{1,100}$`)

// file is the content of a replay file. Earlier versions differ only in lacking some keys.
type file struct {
	Summary
	Player      string   `json:"player,omitempty"`
	Text        string   `json:"text,omitempty"`
	Pool        []string `json:"pool,omitempty"`
	RivalDelay  int      `json:"rival_delay,omitempty"`
	Ticks       int      `json:"ticks"`
	Presses     string   `json:"presses"`
	Checkpoints string   `json:"checkpoints"`
	Digest      string   `json:"digest"`
}

// CheckLimits says why a game is too long for a file.
func (g *Game) CheckLimits() error {
	if g.Ticks < 0 || g.Ticks > MaxTicks {
		return lang.Errorf("claims %d ticks; the limit is %d (%d hours)", g.Ticks, MaxTicks, maxHours)
	}
	if len(g.Presses) > MaxPresses {
		return errTooManyPresses
	}
	return nil
}

// Encode returns the game's file. It refuses a game that is too long to be read back.
func (g *Game) Encode() ([]byte, error) {
	err := g.CheckLimits()
	if err != nil {
		return nil, err
	}
	written := format
	if !g.NamesPlugins() && g.Pupil == "" && g.Player == "" {
		written = format.At(plainVersion)
	}
	return written.Seal(file{
		Summary:     g.Summary(),
		Player:      g.Player,
		Text:        g.Setup.Text,
		Pool:        g.Setup.Pool,
		RivalDelay:  g.Setup.RivalDelay,
		Ticks:       g.Ticks,
		Presses:     formatPresses(g.Presses),
		Checkpoints: formatCheckpoints(g.Trace.Checkpoints),
		Digest:      fmt.Sprintf("%016x", g.Digest),
	})
}

// IsFile reports whether data says that it is a replay, whatever else is wrong with it.
func IsFile(data []byte) bool { return format.Names(data) }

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

func (f *file) game() (Game, error) {
	status, known := parseStatus(f.Status)
	digest, err := strconv.ParseUint(f.Digest, 16, 64)
	if err != nil || !known || !ValidID.MatchString(f.ID) {
		return Game{}, lang.Errorf("is damaged: its id, status or digest cannot be read")
	}
	if f.Seat != 0 && f.Seat != 1 {
		return Game{}, lang.Errorf("is damaged: its seat is neither 0 nor 1")
	}
	if !ArePluginIDs(f.Twists) || !ArePluginIDs(f.Pool) {
		return Game{}, lang.Errorf("is damaged: its twists cannot be read")
	}
	g := Game{
		Label:  f.label(),
		Setup:  f.setup(),
		Ticks:  f.Ticks,
		Status: status,
		Score:  f.Score,
		Result: f.Outcome(),
		Trace:  engine.Trace{Feats: f.Feats},
		Target: f.Target,
		Digest: digest,
	}
	err = g.CheckLimits()
	if err != nil {
		return Game{}, err
	}
	g.Trace.Checkpoints, err = parseCheckpoints(f.Checkpoints, f.Ticks)
	if err != nil {
		return Game{}, err
	}
	g.Presses, err = parsePresses(f.Presses, f.Ticks)
	if err != nil {
		return g, lang.Errorf("is damaged: %w", err)
	}
	return g, nil
}

func (f *file) setup() engine.Setup {
	return engine.Setup{
		Seed: f.Seed, Options: f.Options, Text: f.Text, Level: f.Level,
		Twists: f.Twists, Pool: f.Pool, RivalDelay: f.RivalDelay,
	}
}

// label makes the players' names short and harmless to show, for a file may come from anyone.
func (f *file) label() Label {
	label := Label{ID: f.ID, Mode: f.Mode, Date: f.Date, Seat: f.Seat, Assisted: f.Assisted, Practice: f.Practice}
	label.Player = textfile.Name(f.Player, maxNameLength)
	label.Pupil = f.Pupil
	label.Verdict = f.Ruling()
	label.Inherited = f.Inherited
	for i, name := range f.Players {
		label.Players[i] = textfile.Name(name, maxNameLength)
	}
	return label
}

func formatCheckpoints(checkpoints []uint16) string {
	var data []byte
	for _, checkpoint := range checkpoints {
		data = binary.BigEndian.AppendUint16(data, checkpoint)
	}
	return hex.EncodeToString(data)
}

func parseCheckpoints(text string, ticks int) ([]uint16, error) {
	data, err := hex.DecodeString(text)
	want := ticks / engine.CheckpointTicks
	if err != nil || len(data) != 2*want {
		return nil, lang.Errorf("claims %d ticks, which need %d checkpoints, but has %d", ticks, want, len(data)/2)
	}
	var checkpoints []uint16
	for pair := range slices.Chunk(data, 2) {
		checkpoints = append(checkpoints, binary.BigEndian.Uint16(pair))
	}
	return checkpoints, nil
}
