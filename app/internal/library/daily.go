package library

import (
	"strconv"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// Day is a date in UTC, so that everyone has the same one at the same time.
type Day struct{ time.Time }

const seedLayout = "20060102"

// Today returns the day whose pairs count.
func (l *Library) Today() Day { return Day{l.Now().UTC().Truncate(24 * time.Hour)} }

// dayOfSeed returns the day that a daily mode's seed stands for, or false if the seed is no date.
func dayOfSeed(seed uint64) (Day, bool) {
	date, err := time.Parse(seedLayout, strconv.FormatUint(seed, 10))
	return Day{date}, err == nil
}

// Seed returns the day's seed, which is its date as YYYYMMDD.
func (d Day) Seed() uint64 {
	year, month, day := d.Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// Plus returns the day so many days later.
func (d Day) Plus(days int) Day { return Day{d.AddDate(0, 0, days)} }

// DateOf returns the date to show for a game: a daily game's own, however late it was finished.
func (l *Library) DateOf(game *replay.Summary) time.Time {
	entry := l.Find(game.Mode)
	day, isDate := dayOfSeed(game.Seed)
	if entry != nil && entry.Daily && isDate {
		return day.Time
	}
	return game.Date
}

// LaunchSeed returns the seed of the game that a command line asks for: the one given or, in a daily
// mode, today's. It returns false if any seed will do.
func (l *Library) LaunchSeed(entry *Entry) (seed uint64, fixed bool) {
	switch {
	case l.Seed != nil:
		return *l.Seed, true
	case entry.Daily:
		return l.Today().Seed(), true
	}
	return 0, false
}

// RestartsWithItsSeed reports whether starting again deals this very game, as it does for a challenge
// and for practice at a day's pairs.
func (g *Game) RestartsWithItsSeed() bool {
	return g.Rival() != nil || g.Entry.Daily && g.Label.Practice
}

// isPractice reports whether a new game is of a daily mode, and not the first try at today's pairs.
func (l *Library) isPractice(entry *Entry, setup engine.Setup) bool {
	return entry.Daily && setup.Seed != l.Today().Seed() || l.isTried(entry, setup.Seed)
}

// WouldCount reports whether a new game would be today's first try.
func (l *Library) WouldCount(entry *Entry, setup engine.Setup) bool {
	return entry.Daily && !l.isPractice(entry, setup)
}

// isTried reports whether any copy of the program has begun a daily mode's first try at a seed.
func (l *Library) isTried(entry *Entry, seed uint64) bool {
	if !entry.Daily {
		return false
	}
	l.Store.Refresh()
	return l.Store.Tried(entry.ID, seed)
}

// IsTryOpen reports whether a daily mode's try at a setup is half played, or is yet to come.
func (l *Library) IsTryOpen(entry *Entry, setup engine.Setup) bool {
	save, saved := l.SaveOfSeed(entry, setup)
	if saved && !save.Practice {
		return true
	}
	day, isDate := dayOfSeed(setup.Seed)
	return isDate && !day.Before(l.Today().Time) && !l.Store.Tried(entry.ID, setup.Seed)
}

// Day returns the day whose pairs a daily game has.
func (g *Game) Day() Day {
	day, _ := dayOfSeed(g.Session.Setup().Seed)
	return day
}

// IsTry reports whether this game is a day's first try.
func (g *Game) IsTry() bool { return g.Entry.Daily && !g.Label.Practice }

// Counts reports whether this game is a day's first try, and has had no help so far.
func (g *Game) Counts() bool { return g.IsTry() && !g.Label.Assisted }
