package store

import (
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// How many games keep their replays.
const (
	keptBest          = 10 // in a table that is not a level's
	keptLatest        = 50
	keptLatestOfAdded = 10
	keptUnfinished    = 10 // beside those
	keptOfEachMode    = 2  // so that today's and yesterday's Daily can still be sent to their boards
)

// Records are the games that a player has played.
type Records struct {
	Counts  `json:"-"` // of the history and all before it
	Best    []Entry    `json:"best"`    // each table's, the best first
	Latest  []Entry    `json:"latest"`  // the newest first
	History []Entry    `json:"history"` // every game, the oldest first, with no replay or line to share

	// Earlier counts the games that were forgotten before the history began, for each set of
	// records that has been merged into these.
	Earlier map[string]Counts `json:"earlier,omitempty"`
	// Tried is each daily mode's last date before the history began, as a seed.
	Tried map[string]uint64 `json:"tried,omitempty"`
}

// Counts sum up games.
type Counts struct {
	Games int `json:"games"`
	engine.Feats
}

func (c *Counts) include(more Counts) {
	c.Games += more.Games
	c.Feats = c.Plus(more.Feats)
}

// Entry is one game in the records.
type Entry struct {
	replay.Summary
	Rules  string `json:"rules,omitempty"`  // a fingerprint of its whole rules file or level
	Board  string `json:"board,omitempty"`  // a fingerprint of the part of its level that is played
	Replay string `json:"replay,omitempty"` // the name of its replay
	// Arrived stands in for the date in the order of the records, if the game was recorded after one
	// with a later date. A clock that has been set back does that.
	Arrived time.Time `json:"arrived,omitzero"`
}

// arrival is the game's place in the order of the records.
func (e *Entry) arrival() time.Time {
	if e.Arrived.IsZero() {
		return e.Date
	}
	return e.Arrived
}

// arriveAfter puts the game no earlier in the order than another.
func (e *Entry) arriveAfter(other *Entry) {
	if e.arrival().Before(other.arrival()) {
		e.Arrived = other.arrival().Add(time.Nanosecond).UTC()
	}
}

// addLatest takes in a game that has just ended, as the latest whatever the dates say. One that is
// there already keeps its place.
func (r *Records) addLatest(e Entry) {
	again := slices.IndexFunc(r.Latest, func(old Entry) bool { return old.Replay == e.Replay && old.Date.Equal(e.Date) })
	switch {
	case again >= 0:
		e.Arrived = r.Latest[again].Arrived
	case len(r.History) > 0:
		e.arriveAfter(&r.History[len(r.History)-1])
	}
	r.add(e)
}

// Competes reports whether the game has a place in a table. An online match has none, because its
// result is the first player's, who may be someone else.
func (e *Entry) Competes() bool { return e.Rank != nil && !e.Practice && !e.IsOnline() }

// add takes in games. A game that is there already, or that ends again after an undo, is listed
// and counted once. The old slices are left as they were, for copies of the records share them.
func (r *Records) add(entries ...Entry) {
	r.remember(entries)
	r.Latest = newest(lastOfEachGame(append(reversed(r.Latest), entries...)))
	r.Best = ranked(slices.Concat(r.Best, entries))
}

// remember adds games to the history alone.
func (r *Records) remember(entries []Entry) {
	history := slices.Clone(r.History)
	for _, e := range entries {
		e.Replay = ""
		e.Share = ""
		history = append(history, e)
	}
	r.History = lastOfEachGame(history)
	r.recount()
}

func (r *Records) recount() {
	r.Counts = Counts{}
	for _, earlier := range r.Earlier {
		r.include(earlier)
	}
	for i := range r.History {
		r.include(r.History[i].counts())
	}
}

// counts returns what a game adds to the lifetime counts, in which only 64s count as vanished.
func (e *Entry) counts() Counts {
	if e.Seat != 0 {
		return Counts{Games: 1} // a replay counts the events of the first seat, which was the rival's
	}
	counts := Counts{Games: 1, Feats: e.Since(e.Inherited)}
	if e.Target != 0 && e.Target != 64 {
		counts.Vanished = 0
	}
	return counts
}

// neededReplays returns the names of the replays that the records refer to.
func (r *Records) neededReplays() map[string]bool {
	names := map[string]bool{}
	for _, e := range slices.Concat(r.Best, r.Latest) {
		names[e.Replay] = true
	}
	return names
}

// lastOfEachGame returns each game as it was last played, the oldest first. Of two that arrived together, the
// later in the list is the later.
func lastOfEachGame(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.arrival().Compare(b.arrival()) })
	return reversed(firstOfEachGame(reversed(entries)))
}

func reversed(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	slices.Reverse(entries)
	return entries
}

// firstOfEachGame drops each entry of a game that came earlier in the list, in place.
func firstOfEachGame(entries []Entry) []Entry {
	seen := make(map[string]bool, len(entries))
	return slices.DeleteFunc(entries, func(e Entry) bool {
		again := seen[e.ID]
		seen[e.ID] = true
		return again
	})
}

// keptLatestOf gives an added pupil less room, so that a whole class fits in a browser's storage.
func keptLatestOf(pupil string) int {
	if pupil == firstPupil {
		return keptLatest
	}
	return keptLatestOfAdded
}

// newest returns each pupil's latest games, the newest first. Unfinished games have room
// of their own, so that restarting never pushes out a finished one. So have the last few that count in each mode
// without levels.
func newest(oldestFirst []Entry) []Entry {
	var latest []Entry
	finished, unfinished := map[string]int{}, map[string]int{}
	type pupilsMode struct{ pupil, mode string }
	counted := map[pupilsMode]int{}
	for _, e := range slices.Backward(oldestFirst) {
		isLastOfMode := false
		if e.Finished() && e.Competes() && e.Level == 0 {
			counted[pupilsMode{e.Pupil, e.Mode}]++
			isLastOfMode = counted[pupilsMode{e.Pupil, e.Mode}] <= keptOfEachMode
		}
		switch {
		case isLastOfMode, e.Finished() && finished[e.Pupil] < keptLatestOf(e.Pupil):
			finished[e.Pupil]++
			latest = append(latest, e)
		case !e.Finished() && unfinished[e.Pupil] < keptUnfinished:
			unfinished[e.Pupil]++
			latest = append(latest, e)
		}
	}
	return latest
}

// ranked returns the head of each pupil's tables. An unfinished game competes only as it was last played.
func ranked(entries []Entry) []Entry {
	lastPlay := map[string]string{}
	for _, e := range lastOfEachGame(entries) {
		lastPlay[e.ID] = e.Replay
	}
	type pupilsTable struct {
		Table
		pupil string
	}
	var order []pupilsTable
	tables := map[pupilsTable][]Entry{}
	for _, e := range entries {
		outdated := !e.Finished() && lastPlay[e.ID] != e.Replay
		if !e.Competes() || outdated {
			continue
		}
		table := pupilsTable{e.Table(), e.Pupil}
		if tables[table] == nil {
			order = append(order, table)
		}
		tables[table] = append(tables[table], e)
	}
	var best []Entry
	for _, table := range order {
		best = append(best, headOf(tables[table])...)
	}
	return best
}

// headOf returns the best of one table's games. A game stands below an earlier one that it only
// equals, and of one game's endings only the best counts.
func headOf(table []Entry) []Entry {
	slices.SortStableFunc(table, func(a, b Entry) int { return slices.Compare(b.Rank, a.Rank) })
	table = firstOfEachGame(table)
	if table[0].Level > 0 {
		return table[:1]
	}
	return table[:min(len(table), keptBest)]
}
