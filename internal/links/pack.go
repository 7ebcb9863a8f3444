package links

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"io"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Packed content is its unpacked size as a varint, and then one deflate stream of three parts: a line of JSON,
// every press's action, and every press's gap in ticks. Like values stand together because they pack better so.

// The limits of one link. They bound the work of opening it, which plays each of its games.
const (
	MaxBytes   = 4 << 20 // unpacked
	maxGames   = 1000
	maxHours   = 5       // of all its games together
	maxPresses = 200_000 // likewise
)

// dictionary primes the compressor with words that most links hold. It is part of the format, and never changes.
const dictionary = `target = columns = rows = numbers = { arithmetic = "school"\n[[stage]]\ngoal = ` +
	`speed = _percent = ` +
	`Title: Author: \n#####\n#  $ .#\n# @ *#"options":{"rival":"normal"},"level":1,"assisted":true,"practice":true,` +
	`"challenge","hand-in","name":"{"kind":"replay","mode":"daily","games":[{"id":"2027-classic-sokoban-","date":17,` +
	`"seed":2027,"ticks":,"presses":,"score":,"digest":{"kind":"levels","mode":"puzzle","title":"","text":"` +
	`\nguide: the and with \npar: 2\ngoal: clear\n\nname: \ngoal: make 64\npairs: 2+ 4+ 8+ 2- 4- \n. . . . .\n`

var errTooLarge = lang.Errorf("it is too large for a link: the limit is %d MiB, unpacked", MaxBytes>>20)

var errTooMuchPlay = lang.Errorf("it is too long for a link: the limits are %d games, %d hours and %d presses",
	maxGames, maxHours, maxPresses)

// header is all of a link's content but its presses.
type header struct {
	Kind   Kind         `json:"kind"`
	Mode   string       `json:"mode"`
	Title  string       `json:"title,omitempty"`
	Name   string       `json:"name,omitempty"`
	Text   string       `json:"text,omitempty"`
	Games  []storedGame `json:"games,omitempty"`
	Effort *Effort      `json:"effort,omitempty"`
}

// storedGame is what it takes to play a game again, and to know that it ended the same.
type storedGame struct {
	ID         string            `json:"id"`
	Date       int64             `json:"date"` // in Unix seconds
	Seed       uint64            `json:"seed"`
	Options    map[string]string `json:"options,omitempty"`
	Twists     []string          `json:"twists,omitempty"`
	Pool       []string          `json:"pool,omitempty"`
	Level      int               `json:"level,omitempty"`
	Assisted   bool              `json:"assisted,omitempty"`
	Practice   bool              `json:"practice,omitempty"`
	Players    [2]string         `json:"players,omitzero"`
	Seat       int               `json:"seat,omitempty"`
	RivalDelay int               `json:"rival_delay,omitempty"`
	Text       string            `json:"text,omitempty"`
	Ticks      int               `json:"ticks"`
	Presses    int               `json:"presses"`
	Score      int               `json:"score"`
	Digest     uint64            `json:"digest"`
}

func headerOf(c Content) header {
	h := header{Kind: c.Kind, Mode: c.Mode, Title: c.Title, Name: c.Name, Text: c.Text, Effort: c.Effort}
	for _, g := range c.Games {
		h.Games = append(h.Games, storedGame{
			ID: g.ID, Date: g.Date.Unix(), Assisted: g.Assisted, Practice: g.Practice, Players: g.Players, Seat: g.Seat,
			Seed: g.Setup.Seed, Options: g.Setup.Options, Level: g.Setup.Level, Text: g.Setup.Text,
			Twists: g.Setup.Twists, Pool: g.Setup.Pool,
			RivalDelay: g.Setup.RivalDelay, Ticks: g.Ticks, Presses: len(g.Presses), Score: g.Score, Digest: g.Digest,
		})
	}
	return h
}

// game returns the stored game without its presses. Its names are made harmless, for a link may come from anyone.
func (g storedGame) game(mode string) replay.Game {
	return replay.Game{
		Label: replay.Label{
			ID: g.ID, Mode: mode, Date: time.Unix(g.Date, 0).UTC(), Assisted: g.Assisted, Practice: g.Practice,
			Players: [2]string{shortLine(g.Players[0]), shortLine(g.Players[1])}, Seat: g.Seat,
		},
		Setup: engine.Setup{
			Seed: g.Seed, Options: g.Options, Level: g.Level, Text: g.Text,
			Twists: g.Twists, Pool: g.Pool, RivalDelay: g.RivalDelay,
		},
		Ticks:  g.Ticks,
		Score:  g.Score,
		Digest: g.Digest,
	}
}

// isSound reports whether a replay file could hold the game.
func (g storedGame) isSound() bool {
	const firstDate, lastDate = -62135596800, 253402300799 // the years 1 to 9999
	return g.Ticks >= 0 && g.Presses >= 0 && g.Date >= firstDate && g.Date <= lastDate &&
		(g.Seat == 0 || g.Seat == 1) && replay.ValidID.MatchString(g.ID) &&
		replay.ArePluginIDs(g.Twists) && replay.ArePluginIDs(g.Pool)
}

// check holds a header to the limits and to its kind, when a link is made and when it is read.
func (h *header) check() error {
	if len(h.Games) > maxGames {
		return errTooMuchPlay
	}
	if !h.Effort.isSound() {
		return errDamaged
	}
	const maxTicks = maxHours * 60 * 60 * engine.TicksPerSecond
	ticks, presses := 0, 0
	for _, g := range h.Games {
		if !g.isSound() {
			return errDamaged
		}
		ticks += min(g.Ticks, maxTicks+1)
		presses += min(g.Presses, maxPresses+1)
		if ticks > maxTicks || presses > maxPresses {
			return errTooMuchPlay
		}
	}
	switch h.Kind {
	case HandIn:
		return nil
	case Levels, Rules:
		if len(h.Games) != 0 {
			return errDamaged
		}
		return nil
	case Replay, Challenge:
		if len(h.Games) != 1 {
			return errDamaged
		}
		return nil
	}
	return lang.Errorf("it holds a %.20q, which only a newer version of the game can open", h.Kind)
}

func pack(c Content) ([]byte, error) {
	h := headerOf(c)
	err := h.check()
	if err != nil {
		return nil, err
	}
	line, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	actions, gaps := pressColumns(c.Games)
	return deflate(append(line, '\n'), actions, gaps)
}

func pressColumns(games []replay.Game) (actions, gaps []byte) {
	for _, game := range games {
		tick := 0
		for _, press := range game.Presses {
			actions = binary.AppendUvarint(actions, uint64(press.Action)<<1|uint64(press.Player))
			gaps = binary.AppendUvarint(gaps, uint64(press.Tick-tick))
			tick = press.Tick
		}
	}
	return actions, gaps
}

// The best compression takes seconds for a megabyte of some texts, so a large link is packed less tightly.
const (
	largestPackedBest = 64 << 10
	quickLevel        = 5
)

func deflate(parts ...[]byte) ([]byte, error) {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	if size > MaxBytes {
		return nil, errTooLarge
	}
	packed := bytes.NewBuffer(binary.AppendUvarint(nil, uint64(size)))
	level := flate.BestCompression
	if size > largestPackedBest {
		level = quickLevel
	}
	writer, _ := flate.NewWriterDict(packed, level, []byte(dictionary)) // The level is valid.
	for i, part := range parts {
		if i > 0 && len(part) > 0 {
			_ = writer.Flush() // Each part gets its own Huffman code. A buffer takes every write.
		}
		_, _ = writer.Write(part)
	}
	err := writer.Close()
	return packed.Bytes(), err
}

// inflate unpacks no more than the size that is stated, and refuses a size over the limit before it starts.
func inflate(packed []byte, budget *Budget) ([]byte, error) {
	in := bytes.NewReader(packed)
	size, err := binary.ReadUvarint(in)
	if err != nil {
		return nil, errDamaged
	}
	if size > MaxBytes {
		return nil, errTooLarge
	}
	err = budget.spend(time.Duration(size) * unpackedByteCost)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(in, []byte(dictionary)), int64(size)+1))
	if err != nil || len(data) != int(size) {
		return nil, errDamaged
	}
	return data, nil
}

// unpack returns content whose games have yet to be played.
func unpack(data []byte) (Content, error) {
	line, columns, _ := bytes.Cut(data, []byte("\n"))
	h, err := readHeader(line)
	if err != nil {
		return Content{}, errDamaged
	}
	err = h.check()
	if err != nil {
		return Content{}, err
	}
	c := Content{Kind: h.Kind, Mode: h.Mode, Title: shortLine(h.Title), Name: shortLine(h.Name), Text: h.Text}
	if h.Kind == HandIn && h.Effort != nil {
		c.Effort = h.Effort
		c.Effort.FormerName = shortLine(c.Effort.FormerName)
	}
	for _, stored := range h.Games {
		game := stored.game(h.Mode)
		game.Player = c.Name
		game.Presses = make([]engine.Press, stored.Presses)
		c.Games = append(c.Games, game)
	}
	return c, readPresses(bytes.NewReader(columns), c.Games)
}

// readHeader keeps one game more than the limit at most, however many the line has.
func readHeader(line []byte) (header, error) {
	var outer struct {
		header
		Games json.RawMessage `json:"games"`
	}
	err := json.Unmarshal(line, &outer)
	if err != nil || outer.Games == nil {
		return outer.header, err
	}
	var games [maxGames + 1]*storedGame
	err = json.Unmarshal(outer.Games, &games)
	for _, game := range games {
		if game != nil {
			outer.header.Games = append(outer.header.Games, *game)
		}
	}
	return outer.header, err
}

// readPresses fills in the games' presses, which have their lengths already.
func readPresses(columns io.ByteReader, games []replay.Game) error {
	for _, game := range games {
		for i := range game.Presses {
			both, err := binary.ReadUvarint(columns)
			action := engine.Action(both >> 1)
			if err != nil || uint64(action) != both>>1 || action == engine.None || !action.InGame() {
				return errDamaged
			}
			game.Presses[i] = engine.Press{Action: action, Player: int(both & 1)}
		}
	}
	for _, game := range games {
		tick := 0
		for i := range game.Presses {
			gap, err := binary.ReadUvarint(columns)
			if err != nil || gap > uint64(game.Ticks-tick) {
				return errDamaged
			}
			tick += int(gap)
			game.Presses[i].Tick = tick
		}
	}
	return nil
}
