package store

import (
	"slices"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// decodeRecords reads a records file of any version. Games are played again only for the store's own file, so that
// an import cannot ask for that work.
func (s *Store) decodeRecords(data []byte, isOwn bool) (storedRecords, error) {
	var file struct {
		Records
		Counts // version 1 has these, and no history
	}
	err := recordsFormat.Open(data, &file)
	if err != nil {
		return storedRecords{}, err
	}
	records, lifetime := file.Records, file.Counts
	mended := s.upgradeEntries(records.Best)
	mended = s.upgradeEntries(records.Latest) || mended
	if lifetime.Games > 0 && isOwn {
		s.takeAmountsFromReplays(records.Best, records.Latest)
	}
	if lifetime.Games > 0 {
		records.beginHistory(lifetime, fingerprint(string(data)))
		mended = true
	}
	if mended {
		records.add() // orders the latest games, and joins the tables that are now one
	}
	records.recount()
	return storedRecords{Records: records, mended: mended}, nil
}

// beginHistory starts the history with the games that are still kept. What they leave of the
// lifetime counts is kept under a name for these records, so that merging never counts it twice.
func (r *Records) beginHistory(lifetime Counts, name string) {
	r.remember(slices.Concat(r.Best, reversed(r.Latest)))
	earlier := lifetime
	earlier.Games = max(lifetime.Games-r.Games, 0)
	earlier.Vanished = max(lifetime.Vanished-r.Vanished, 0)
	r.Earlier = map[string]Counts{name: earlier}
}

// upgradeEntries fills in what older records lack, and reports whether it changed anything. It goes
// entry by entry, because a program can upgrade only the entries of its own modes.
func (s *Store) upgradeEntries(entries []Entry) (changed bool) {
	for i := range entries {
		e := &entries[i]
		if e.Level > 0 && e.Board == "" && s.modes[e.Mode].Identify != nil {
			e.Board = s.findBoard(e)
			changed = true
		}
	}
	return changed
}

// findBoard learns what was played from an entry's replay or, if that is lost, from the built-in
// level with the same text. Failing both, the entry stays known by its whole text.
func (s *Store) findBoard(e *Entry) string {
	mode := s.modes[e.Mode]
	game, err := s.readReplay(e.Replay)
	if err == nil {
		return boardOf(&mode, game.Setup)
	}
	if mode.Levels == nil {
		return e.Rules
	}
	levels, _ := mode.Levels(nil) // the built-in ones always load
	for _, level := range levels {
		if fingerprint(level.Text) == e.Rules {
			return boardOf(&mode, engine.Setup{Level: e.Level, Text: level.Text})
		}
	}
	return e.Rules
}

// takeAmountsFromReplays turns results that were stored in English into values, by playing each
// game again. One that cannot be played keeps its words.
func (s *Store) takeAmountsFromReplays(lists ...[]Entry) {
	played := map[string]replay.Summary{} // by replay
	for _, entries := range lists {
		for i := range entries {
			e := &entries[i]
			summary, known := played[e.Replay]
			if !known {
				summary = s.playAgain(e)
				played[e.Replay] = summary
			}
			e.Result, e.Amounts = summary.Result, summary.Amounts
		}
	}
}

// playAgain returns an entry's summary as this version gives it, or else as it is.
func (s *Store) playAgain(e *Entry) replay.Summary {
	mode, known := s.modes[e.Mode]
	game, err := s.readReplay(e.Replay)
	if !known || err != nil {
		return e.Summary
	}
	session, err := game.Play(mode)
	if err != nil {
		return e.Summary
	}
	game.Result = session.Result()
	return game.Summary()
}

// mostTicksToUpgrade bounds the play that upgradeSaves adds to a start. It is an hour.
const mostTicksToUpgrade = 60 * 60 * engine.TicksPerSecond

// upgradeSaves turns the results of saves that were stored in English into values. One that is too long for that
// keeps its words until it is continued.
func (s *Store) upgradeSaves() {
	ticksLeft := mostTicksToUpgrade
	for i, save := range s.saves {
		mode, known := s.modes[save.Mode]
		if !known || len(save.Result.Amounts) > 0 || save.Ticks > ticksLeft {
			continue
		}
		ticksLeft -= save.Ticks
		session, err := save.Play(mode)
		if err != nil || len(session.Result().Amounts) == 0 {
			continue
		}
		save.Result = session.Result()
		s.saves[i] = save
		s.apply(&change{file: saveFile(save.ID), whole: true, write: func() error { return s.writeSave(save) }})
	}
}
