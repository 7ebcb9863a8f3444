package library

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/lang"
)

// Ladder is how far the player has climbed an option whose values are rungs.
type Ladder struct {
	Option engine.Option
	Beaten []bool // by rung
}

// LadderOf returns a mode's first ladder, or false if it has none. Each set of twists has its own, and this
// is that of the set now chosen.
func (l *Library) LadderOf(entry *Entry) (Ladder, bool) {
	i := slices.IndexFunc(entry.Options, func(option engine.Option) bool { return len(option.Ladder) > 0 })
	if i < 0 {
		return Ladder{}, false
	}
	ladder := Ladder{Option: entry.Options[i], Beaten: make([]bool, len(entry.Options[i].Ladder))}
	records := l.Store.Records()
	for _, games := range [][]store.Entry{records.Best, records.History} { // an old best may be in no history
		for _, game := range games {
			if game.Mode != entry.ID || game.Status != components.Won.String() || game.Practice ||
				!slices.Equal(game.Twists, entry.ChosenTwists) {
				continue
			}
			rung := ladder.RungOf(game.Options)
			if rung >= 0 {
				ladder.Beaten[rung] = true
			}
		}
	}
	return ladder, true
}

// RungOf returns the rung that a game's options choose, from 0, or -1 if they choose a value that is none.
func (l Ladder) RungOf(options map[string]string) int {
	value, chosen := options[l.Option.Name]
	if !chosen {
		value = l.Option.Values[0]
	}
	return slices.IndexFunc(l.Option.Ladder, func(rung engine.Rung) bool { return rung.Value == value })
}

// Next returns the rung above the highest that has been beaten. At the top it returns the lowest that
// was passed over or, with false, the top itself.
func (l Ladder) Next() (rung int, unbeaten bool) {
	rung = len(l.Beaten)
	for rung > 0 && !l.Beaten[rung-1] {
		rung--
	}
	if rung < len(l.Beaten) {
		return rung, true
	}
	skipped := slices.Index(l.Beaten, false)
	if skipped >= 0 {
		return skipped, true
	}
	return rung - 1, false
}

// Name returns a rung's name, in English.
func (l Ladder) Name(rung int) string { return l.Option.NameOf(l.Option.Ladder[rung].Value) }

// IsLocked reports whether a rung still waits for a win on the one below.
func (l Ladder) IsLocked(rung int) bool {
	return rung > 0 && l.Option.Ladder[rung].Locked && !l.Beaten[rung-1] && !l.Beaten[rung]
}

// CheckUnlocked returns an error that says what to win first, if a setup chooses a rung that is locked.
func (l *Library) CheckUnlocked(entry *Entry, setup engine.Setup) error {
	ladder, ok := l.LadderOf(entry)
	if !ok {
		return nil
	}
	rung := ladder.RungOf(setup.Options)
	if ladder.IsLocked(rung) {
		return lang.Errorf("%s opens when you have won %s.", lang.Phrasef(ladder.Name(rung)), lang.Phrasef(ladder.Name(rung-1)))
	}
	return nil
}

// leaveLockedRung chooses the rung that waits in place of a remembered one that is locked, as another pupil's
// may be. A rung that the command line gives is kept, so that it is refused by name.
func (l *Library) leaveLockedRung(entry *Entry, given Given) {
	if l.CheckUnlocked(entry, entry.Setup(0)) == nil {
		return
	}
	ladder, _ := l.LadderOf(entry)
	_, isGiven := given.Options[ladder.Option.Name]
	if entry.ID != given.Mode || !isGiven {
		next, _ := ladder.Next()
		entry.choose(ladder.Option.Name, ladder.Option.Ladder[next].Value)
	}
}
