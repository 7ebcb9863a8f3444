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
	Assisted             bool
}

// TableFor returns the table of unassisted games with a setup, in a store that was given no modes.
func TableFor(mode string, setup engine.Setup) Table {
	return Table{Mode: mode, Options: optionsKey(setup.Options), Rules: fingerprint(setup.Text)}
}

// TableFor returns the table of unassisted games with a setup. A level is known by what is played
// in it, so its records outlast a change to its title, its guide or its place in a collection.
func (s *Store) TableFor(mode string, setup engine.Setup) Table {
	rules := cmp.Or(s.boardOf(mode, setup), fingerprint(setup.Text))
	return Table{Mode: mode, Options: optionsKey(setup.Options), Rules: rules}
}

// Table returns the table that the game competes in.
func (e *Entry) Table() Table {
	return Table{Mode: e.Mode, Options: optionsKey(e.Options), Rules: cmp.Or(e.Board, e.Rules), Assisted: e.Assisted}
}

// boardOf returns the fingerprint of what is played in a level. It is empty for a game that is no
// level, and where the mode is unknown or does not say.
func (s *Store) boardOf(mode string, setup engine.Setup) string {
	identify := s.modes[mode].Identify
	if setup.Level == 0 || identify == nil {
		return ""
	}
	return fingerprint(identify(setup.Text))
}

// entryOf names the replay by its play too, because an undo can end one game twice.
func (s *Store) entryOf(game *replay.Game) Entry {
	return Entry{
		Summary: game.Summary(),
		Rules:   fingerprint(game.Setup.Text),
		Board:   s.boardOf(game.Mode, game.Setup),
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
func (r *Records) Tops() Tops {
	tops := Tops{}
	for _, e := range slices.Backward(r.Best) {
		tops[e.Table()] = e
	}
	return tops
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
