package library

import (
	"slices"

	"puyo64/internal/store"
)

// Tries are a daily mode's first tries, by seed.
type Tries map[uint64]store.Entry

// Tries returns the first tries at a daily mode, including one that is half played.
func (l *Library) Tries(entry *Entry) Tries {
	tries := Tries{}
	for _, e := range slices.Backward(l.Store.Records().History) {
		if e.Mode == entry.ID && !e.Practice {
			tries[e.Seed] = e
		}
	}
	return tries
}

// Streak counts the days in a row that have been played. Today does not break it until it is over.
func (t Tries) Streak(today Day) int {
	return max(t.streakUntil(today), t.streakUntil(today.Plus(-1)))
}

func (t Tries) streakUntil(last Day) int {
	days := 0
	for t.has(last.Plus(-days)) {
		days++
	}
	return days
}

func (t Tries) has(day Day) bool {
	_, ok := t[day.Seed()]
	return ok
}

// LongestStreak counts the most days in a row that were ever played.
func (t Tries) LongestStreak() int {
	longest := 0
	for seed := range t {
		day, isDate := dayOfSeed(seed)
		if isDate && !t.has(day.Plus(1)) {
			longest = max(longest, t.streakUntil(day))
		}
	}
	return longest
}

// WithReplay returns a game of the history as the records that keep replays have it, if they still do.
func (l *Library) WithReplay(game store.Entry) (store.Entry, bool) {
	records := l.Store.Records()
	for _, e := range slices.Concat(records.Latest, records.Best) {
		if e.ID == game.ID {
			return e, true
		}
	}
	return game, false
}
