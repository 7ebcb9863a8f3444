package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// Table is the games that compete with each other.
type Table struct {
	Mode, Options, Rules string
	Twists               string // their IDs, apart by commas
	Assisted             bool
}

// TableFor returns the table of unassisted games with a setup. A level is known by what is played
// in it, so its records outlast a change to its title, its guide or its place in a collection.
func TableFor(mode *engine.Mode, setup engine.Setup) Table {
	rules := cmp.Or(boardOf(mode, setup), fingerprint(setup.Text))
	return Table{Mode: mode.ID, Options: optionsKey(setup.Options), Twists: twistsKey(setup.Twists), Rules: rules}
}

// Table returns the table that the game competes in.
func (e *Entry) Table() Table {
	return Table{
		Mode: e.Mode, Options: optionsKey(e.Options), Twists: twistsKey(e.Twists),
		Rules: cmp.Or(e.Board, e.Rules), Assisted: e.Assisted,
	}
}

// boardOf returns the fingerprint of what is played in a level. It is empty for a game that is no
// level, and where the mode does not say.
func boardOf(mode *engine.Mode, setup engine.Setup) string {
	if setup.Level == 0 || mode.Identify == nil {
		return ""
	}
	return fingerprint(mode.Identify(setup.Text))
}

// entryOf names the replay by its play too, because an undo can end one game twice.
func (s *Store) entryOf(game *replay.Game) Entry {
	mode := s.modes[game.Mode]
	return Entry{
		Summary: game.Summary(),
		Rules:   fingerprint(game.Setup.Text),
		Board:   boardOf(&mode, game.Setup),
		Replay:  replayName(game),
	}
}

func replayName(game *replay.Game) string { return game.ID + "-" + playOf(game) }

func optionsKey(options map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(options)) {
		parts = append(parts, name+" "+options[name])
	}
	return strings.Join(parts, ", ")
}

func twistsKey(twists []string) string {
	return strings.Join(slices.Sorted(slices.Values(twists)), ",")
}

func fingerprint(text string) string {
	if text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:8])
}

// Tops is the best game of each table.
type Tops map[Table]Entry

// Tops returns the head of each table.
func (r *Records) Tops() Tops { return TopsOf(r.Best) }

// TopsOf returns the head of each table in a part of [Records.Best].
func TopsOf(best []Entry) Tops {
	tops := Tops{}
	for _, e := range slices.Backward(best) {
		tops[e.Table()] = e
	}
	return tops
}

// HasMode reports whether any of the tables is of a mode.
func (t Tops) HasMode(id string) bool {
	for table := range t {
		if table.Mode == id {
			return true
		}
	}
	return false
}

// Overall returns the better of a table's best game and its assisted twin's.
func (t Tops) Overall(table Table) (Entry, bool) {
	table.Assisted = false
	alone, foundAlone := t[table]
	table.Assisted = true
	helped, foundHelped := t[table]
	if foundHelped && slices.Compare(helped.Rank, alone.Rank) > 0 {
		return helped, true
	}
	return alone, foundAlone
}
