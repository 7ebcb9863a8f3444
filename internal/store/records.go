package store

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// How many games the records keep.
const (
	keptBest       = 10 // in a table that is not a level's
	keptLatest     = 50
	keptUnfinished = 10 // beside those
)

// Records are the games worth remembering, and counts over all the rest.
type Records struct {
	Games          int `json:"games"`
	Vanished       int `json:"vanished"`
	LongestCascade int `json:"longest_cascade"`
	// Tried is the latest date, as a seed, on which each daily mode has been played.
	Tried  map[string]uint64 `json:"tried,omitempty"`
	Best   []Entry           `json:"best"`   // each table's, the best first
	Latest []Entry           `json:"latest"` // the newest first
}

// Entry is one game in the records.
type Entry struct {
	replay.Summary
	Rules  string `json:"rules,omitempty"` // a fingerprint of its rules file or level
	Replay string `json:"replay"`          // the name of its replay
}

// Table is the games that compete with each other.
type Table struct {
	Mode, Options, Rules string
	Assisted             bool
}

// TableFor returns the table of unassisted games with a setup.
func TableFor(mode string, setup engine.Setup) Table {
	return Table{Mode: mode, Options: optionsKey(setup.Options), Rules: fingerprint(setup.Text)}
}

// Table returns the table that the game competes in.
func (e *Entry) Table() Table { return Table{e.Mode, optionsKey(e.Options), e.Rules, e.Assisted} }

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

// entryOf names the replay by its play too: undo, or a second copy, can end one game twice.
func entryOf(g *replay.Game) Entry {
	return Entry{g.Summary(), fingerprint(g.Setup.Text), fmt.Sprintf("%s-%08x", g.ID, g.Signature())}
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
	alone, found := t[table]
	table.Assisted = true
	if helped, ok := t[table]; ok && slices.Compare(helped.Rank, alone.Rank) > 0 {
		return helped, true
	}
	return alone, found
}

// add takes in a game, in place of any unfinished entry for it, and returns the names of the
// replays that are no longer needed. A game that ends again is counted once. The old slices
// are left as they were.
func (r *Records) add(e Entry) (unneeded []string) {
	before := slices.Concat(r.Latest, r.Best)
	superseded := func(old Entry) bool { return old.Replay == e.Replay || old.ID == e.ID && !old.Finished() }
	if i := slices.IndexFunc(before, func(old Entry) bool { return old.ID == e.ID }); i >= 0 {
		r.Games, r.Vanished = r.Games-1, r.Vanished-before[i].Vanished
	}
	r.Games, r.Vanished, r.LongestCascade = r.Games+1, r.Vanished+e.Vanished, max(r.LongestCascade, e.Cascade)

	r.Latest = trimmed(append([]Entry{e}, slices.DeleteFunc(slices.Clone(r.Latest), superseded)...))
	r.Best = slices.DeleteFunc(slices.Clone(r.Best), superseded)
	if e.Rank != nil && !e.Practice {
		r.Best = ranked(r.Best, e)
	}

	needed := map[string]bool{}
	for _, kept := range slices.Concat(r.Best, r.Latest) {
		needed[kept.Replay] = true
	}
	for _, old := range before {
		if !needed[old.Replay] && replay.ValidID.MatchString(old.Replay) {
			unneeded = append(unneeded, old.Replay)
		}
	}
	return unneeded
}

// trimmed counts unfinished games apart, so that restarting never pushes out a finished one.
func trimmed(latest []Entry) []Entry {
	room := map[bool]int{true: keptLatest, false: keptUnfinished}
	return slices.DeleteFunc(latest, func(e Entry) bool {
		room[e.Finished()]--
		return room[e.Finished()] < 0
	})
}

// ranked puts e in its table, below any game that it only equals, and trims the table. Of one
// game's endings it keeps the best.
func ranked(best []Entry, e Entry) []Entry {
	var table, others []Entry
	for _, old := range best {
		if old.Mode == e.Mode && old.Rules == e.Rules && old.Table() == e.Table() {
			table = append(table, old)
		} else {
			others = append(others, old)
		}
	}
	table = append(table, e)
	slices.SortStableFunc(table, func(a, b Entry) int { return slices.Compare(b.Rank, a.Rank) })
	seen := map[string]bool{}
	table = slices.DeleteFunc(table, func(e Entry) (again bool) {
		again, seen[e.ID] = seen[e.ID], true
		return again
	})
	kept := keptBest
	if e.Level > 0 {
		kept = 1
	}
	return append(others, table[:min(len(table), kept)]...)
}
