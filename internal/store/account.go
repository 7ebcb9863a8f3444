package store

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"puyo64/engine"
)

// Subject is what a player can come to know in advance: a level, or the deal of one seed, such as a day's.
type Subject struct {
	Mode  string `json:"mode"`
	Rules string `json:"rules,omitempty"`       // a level's, as in its [Table]
	Seed  uint64 `json:"seed,string,omitempty"` // of a game that is no level
	Pupil string `json:"pupil,omitempty"`       // the ID of who has seen it
}

// SubjectOf returns the subject of the games with a setup, for the first pupil.
func SubjectOf(mode *engine.Mode, setup engine.Setup) Subject {
	return newSubject(mode.ID, TableFor(mode, setup).Rules, setup.Level, setup.Seed)
}

// Subject returns what the game was played on.
func (e *Entry) Subject() Subject {
	return newSubject(e.Mode, cmp.Or(e.Board, e.Rules), e.Level, e.Seed).For(e.Pupil)
}

// For returns the subject for the pupil with an ID.
func (s Subject) For(pupil string) Subject {
	s.Pupil = pupil
	return s
}

func newSubject(mode, rules string, level int, seed uint64) Subject {
	if level > 0 {
		return Subject{Mode: mode, Rules: rules}
	}
	return Subject{Mode: mode, Seed: seed}
}

func compareSubjects(a, b Subject) int {
	return cmp.Or(
		cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Rules, b.Rules), cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.Pupil, b.Pupil))
}

// Help is a way of learning about a subject other than by playing it through.
type Help string

// The kinds of help. Their names are stored.
const (
	Hint     Help = "hint"
	Undo     Help = "undo"
	Solution Help = "solution" // another player's game, or the solver's
	TakeOver Help = "take-over"
	Review   Help = "review"

	unknownHelp Help = "unknown" // a game is marked as assisted, and does not say by what
)

// Account is all that a player has seen of one subject. It only grows, and accounts give the same
// result in whatever order they are merged, so every copy and every machine can add to it.
// Accounts share their maps and slices, which must not be changed.
type Account struct {
	Help  map[Help]time.Time `json:"help,omitempty"`  // when each kind was first seen
	Tries []Try              `json:"tries,omitempty"` // at a level or a day, the first one first
	Sent  map[string]int64   `json:"sent,omitempty"`  // a day's entry on each board, by the server's address
}

// Try is one game at a level or a day.
type Try struct {
	Game     string    `json:"game"` // its ID
	Began    time.Time `json:"began"`
	Ended    time.Time `json:"ended,omitzero"` // for the first time, as an undo can end it again
	Practice bool      `json:"practice,omitempty"`
	Restarts int       `json:"restarts,omitempty"` // how often it was taken back to its start
	Misses   int       `json:"misses,omitempty"`   // how often it was lost
	Won      bool      `json:"won,omitempty"`      // from then on, its restarts and misses are not counted
}

// Misses counts the failures before the first win: each loss and restart, and each game that was left for another.
func (a Account) Misses() (misses int) {
	isWon := slices.ContainsFunc(a.Tries, func(try Try) bool { return try.Won })
	for _, try := range a.Tries {
		failures := try.Misses + try.Restarts
		if try.Won {
			return misses + failures
		}
		if isWon {
			failures = max(failures, 1)
		}
		misses += failures
	}
	return misses
}

// FirstSeen returns when the subject was first tried or helped with, or the zero time.
func (a Account) FirstSeen() (first time.Time) {
	for _, seen := range a.Help {
		first = earlier(first, seen)
	}
	for _, try := range a.Tries {
		first = earlier(first, try.Began)
	}
	return first
}

// firstTry returns the earliest try that was not begun as practice. Of a day's tries, only that one counts.
func (a Account) firstTry() (Try, bool) {
	for _, try := range a.Tries {
		if !try.Practice {
			return try, true
		}
	}
	return Try{}, false
}

func (a Account) tryOf(game string) (Try, bool) {
	i := slices.IndexFunc(a.Tries, func(try Try) bool { return try.Game == game })
	if i < 0 {
		return Try{}, false
	}
	return a.Tries[i], true
}

// helpedBy reports whether any help had been seen by some time.
func (a Account) helpedBy(then time.Time) bool {
	for _, seen := range a.Help {
		if !seen.After(then) {
			return true
		}
	}
	return false
}

// foreseenBy reports whether, by some time, a game's deal had been played in another game or in
// another ending of its own.
func (a Account) foreseenBy(game string, then time.Time) bool {
	return slices.ContainsFunc(a.Tries, func(try Try) bool {
		if try.Game == game {
			return !try.Ended.IsZero() && try.Ended.Before(then)
		}
		return !try.Began.After(then)
	})
}

// merged returns an account of all that either holds.
func (a Account) merged(other Account) Account {
	a.Help = mergeMaps(a.Help, other.Help, earlier)
	a.Sent = mergeMaps(a.Sent, other.Sent, func(x, y int64) int64 { return max(x, y) })
	a.Tries = slices.Clone(a.Tries)
	for _, try := range other.Tries {
		i := slices.IndexFunc(a.Tries, func(ours Try) bool { return ours.Game == try.Game })
		if i < 0 {
			a.Tries = append(a.Tries, try)
		} else {
			a.Tries[i] = a.Tries[i].merged(try)
		}
	}
	slices.SortFunc(a.Tries, func(x, y Try) int { return cmp.Or(x.Began.Compare(y.Began), cmp.Compare(x.Game, y.Game)) })
	return a
}

// merged keeps a try as it was begun. One that turns into practice later has still spent its day.
func (t Try) merged(other Try) Try {
	t.Began = earlier(t.Began, other.Began)
	t.Ended = earlier(t.Ended, other.Ended)
	t.Practice = t.Practice && other.Practice
	t.Won = t.Won || other.Won
	t.Restarts = max(t.Restarts, other.Restarts)
	t.Misses = max(t.Misses, other.Misses)
	return t
}

// mergeMaps returns a map with the keys of both, and leaves both as they are.
func mergeMaps[K comparable, V any](ours, theirs map[K]V, merge func(V, V) V) map[K]V {
	if len(theirs) == 0 {
		return ours
	}
	all := maps.Clone(theirs)
	for key, value := range ours {
		other, both := theirs[key]
		if both {
			value = merge(value, other)
		}
		all[key] = value
	}
	return all
}

// earlier returns the earlier of two times, of which the zero time stands for never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// justAfter returns now or, if the clock has not yet passed some time, the instant after that time.
func justAfter(past, now time.Time) time.Time {
	if now.After(past) {
		return now
	}
	return past.Add(time.Nanosecond)
}
