// Package practice follows a pupil: their first tries, the ratings and the known facts that those imply, and which
// question to ask next. It knows no game, and does no I/O.
//
// Only the tries are stored. All else is worked out from them, so two logs merge by union and nothing counts twice.
package practice

import (
	"cmp"
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/internal/envelope"
	"puyo64/lang"
)

// How much a log keeps. A rating owes nothing to tries as old as these.
const (
	triesKept    = 1000 // of each skill
	revisitsKept = 50
)

// Outcome is how a first try went.
type Outcome string

// The outcomes. A try is logged as soon as the pupil commits to it, so one that is abandoned stays missed.
const (
	Missed Outcome = "missed"
	Helped Outcome = "helped" // a hint was taken
	Right  Outcome = "right"
)

// outcomes are in the order in which a try may go through them.
var outcomes = []Outcome{Missed, Helped, Right}

// Try is a pupil's first try at one puzzle.
type Try struct {
	ID         uint64   `json:"id,string"` // random
	At         int64    `json:"at"`        // Unix milliseconds, but never before the tries that the log then held
	Set        uint64   `json:"set,string"`
	Mix        []string `json:"mix,omitempty"` // the skills of its set, if there are several
	Skill      string   `json:"skill"`
	Topic      string   `json:"topic"`
	Fact       string   `json:"fact,omitempty"` // its Sum, or the ID of a [Revisit]
	Pairs      int      `json:"pairs"`
	Difficulty int      `json:"difficulty"` // on the scale of ratings, as it was judged then
	Outcome    Outcome  `json:"outcome"`
}

// Revisit is a puzzle from a mistake in one of the pupil's own games.
type Revisit struct {
	ID    string `json:"id"`
	At    int64  `json:"at"`
	Level string `json:"level"`
}

// Log is all that is kept of one pupil. It is a value: no method changes it.
type Log struct {
	Pupil    string    `json:"pupil"`
	Tries    []Try     `json:"tries"` // the oldest first
	Revisits []Revisit `json:"revisits,omitempty"`
}

// Stamp returns the At of a new try. A clock that was once wrong cannot put it before the others.
func (l Log) Stamp(now time.Time) int64 {
	if len(l.Tries) == 0 {
		return now.UnixMilli()
	}
	return max(now.UnixMilli(), l.Tries[len(l.Tries)-1].At+1)
}

// Merge returns what is in either log, under the first one's name. A try that both have keeps its later outcome.
func (l Log) Merge(other Log) Log {
	tries := slices.Concat(l.Tries, other.Tries)
	slices.SortFunc(tries, func(a, b Try) int {
		if a.At != b.At || a.ID != b.ID {
			return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.ID, b.ID))
		}
		return slices.Index(outcomes, b.Outcome) - slices.Index(outcomes, a.Outcome)
	})
	tries = slices.CompactFunc(tries, func(a, b Try) bool { return a.At == b.At && a.ID == b.ID })
	return Log{Pupil: l.Pupil, Tries: latestOfEachSkill(tries), Revisits: mergeRevisits(l.Revisits, other.Revisits)}
}

func latestOfEachSkill(tries []Try) (kept []Try) {
	counts := map[string]int{}
	for _, try := range slices.Backward(tries) {
		counts[try.Skill]++
		if counts[try.Skill] <= triesKept {
			kept = append(kept, try)
		}
	}
	slices.Reverse(kept)
	return kept
}

func mergeRevisits(ours, theirs []Revisit) []Revisit {
	all := slices.Concat(ours, theirs)
	slices.SortFunc(all, func(a, b Revisit) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(b.At, a.At)) })
	all = slices.CompactFunc(all, func(a, b Revisit) bool { return a.ID == b.ID })
	slices.SortStableFunc(all, func(a, b Revisit) int { return cmp.Compare(a.At, b.At) })
	return all[max(len(all)-revisitsKept, 0):]
}

// SetSize is how many puzzles a set has.
const SetSize = 10

// Skills returns the IDs of the skills of a try's set.
func (t Try) Skills() []string {
	if len(t.Mix) == 0 {
		return []string{t.Skill}
	}
	return t.Mix
}

// LastSet returns the tries of the latest set on just these skills.
func (l Log) LastSet(skills []string) []Try {
	for _, last := range slices.Backward(l.Tries) {
		if slices.Equal(last.Skills(), skills) {
			return l.where(func(try Try) bool { return try.Set == last.Set })
		}
	}
	return nil
}

func (l Log) where(wanted func(Try) bool) (tries []Try) {
	for _, try := range l.Tries {
		if wanted(try) {
			tries = append(tries, try)
		}
	}
	return tries
}

var format = envelope.Format{Name: "puyo64-practice", Version: 1}

// Encode returns the log as a file.
func (l Log) Encode() ([]byte, error) { return format.Seal(l) }

// Decode reads what [Log.Encode] wrote.
func Decode(data []byte) (Log, error) {
	var l Log
	err := format.Open(data, &l)
	if err != nil {
		return Log{}, err
	}
	for _, try := range l.Tries {
		if !slices.Contains(outcomes, try.Outcome) || try.Pairs < 1 || try.Pairs > engine.MaxQuestionPairs {
			return Log{}, lang.Errorf("is damaged: a try has an unknown outcome or length")
		}
	}
	return l.Merge(Log{}), nil
}
