package library

import (
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// dateSeed returns the seed of a daily mode: the UTC date, as YYYYMMDD.
func dateSeed(t time.Time) uint64 {
	year, month, day := t.UTC().Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// isPractice reports whether a new game is of a daily mode, and not the first try at today's pairs.
func (l *Library) isPractice(entry *Entry, setup engine.Setup) bool {
	if !entry.Daily {
		return false
	}
	l.Store.Refresh() // another copy may have had the first try
	return setup.Seed != dateSeed(l.Now()) || l.Store.Tried(entry.ID, setup.Seed)
}

// WaitingTry returns today's first try at a daily mode, if it is half played. A new game would end it.
func (l *Library) WaitingTry(entry *Entry) (replay.Game, bool) {
	for _, save := range l.Saves() {
		if entry.Daily && save.Mode == entry.ID && !save.Practice && save.Setup.Seed == dateSeed(l.Now()) {
			return save, true
		}
	}
	return replay.Game{}, false
}

// spendTry notes that the day's first try has begun, if this game is it.
func (g *Game) spendTry() {
	if g.Entry.Daily && !g.Label.Practice {
		g.library.Store.Try(g.Entry.ID, g.Session.Setup().Seed)
	}
}
