package library

import (
	"puyo64/engine"
	"puyo64/internal/store"
)

// parKey names a daily game. The options are in its table.
type parKey struct {
	table store.Table
	seed  uint64
}

func parKeyOf(entry *Entry, setup engine.Setup) parKey {
	return parKey{table: store.TableFor(&entry.Mode, setup), seed: setup.Seed}
}

// HasPar reports whether the mode's games are compared with a bot's score.
func (e *Entry) HasPar() bool { return e.Daily && e.Par != nil }

// Par returns a game's par, if it has been worked out.
func (l *Library) Par(entry *Entry, setup engine.Setup) (int, bool) {
	par, known := l.pars[parKeyOf(entry, setup)]
	return par, known
}

// KeepPar remembers a game's par until the program ends.
func (l *Library) KeepPar(entry *Entry, setup engine.Setup, par int) {
	l.pars[parKeyOf(entry, setup)] = par
}
