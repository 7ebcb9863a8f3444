package store

import (
	"fmt"
	"slices"

	"puyo64/internal/replay"
	"puyo64/lang"
)

// Records returns the records, with the saved games among them as far as they have come.
// The caller must not change them.
func (s *Store) Records() Records {
	if s.withSaves == nil {
		var entries []Entry
		for _, save := range slices.Backward(s.saves) {
			if s.worthRecording(&save) {
				entries = append(entries, s.entryOf(&save))
			}
		}
		records := s.records
		records.add(entries...)
		s.withSaves = &records
	}
	return *s.withSaves
}

// Tried reports whether a daily mode's first try of a date, which is its seed, has been begun.
func (s *Store) Tried(mode string, date uint64) bool {
	records := s.Records()
	_, begun := records.FirstTry(mode, date)
	return begun || records.Tried[mode] == date
}

// FirstTry returns the game that counts for a daily mode on a date.
func (r *Records) FirstTry(mode string, date uint64) (Entry, bool) {
	for i := range r.History {
		e := &r.History[i]
		if e.Seed == date && e.Mode == mode && !e.Practice {
			return *e, true
		}
	}
	return Entry{}, false
}

// Replay returns the game that an entry stands for.
func (s *Store) Replay(e Entry) (replay.Game, error) {
	for _, save := range s.saves {
		if save.ID == e.ID && replayName(&save) == e.Replay {
			return save, nil
		}
	}
	game, recent := s.replays[e.Replay]
	if recent {
		return game, nil
	}
	return s.readReplay(e.Replay)
}

func (s *Store) readReplay(name string) (replay.Game, error) {
	if !replay.ValidID.MatchString(name) {
		return replay.Game{}, lang.Errorf("the replay was not kept")
	}
	game, err := s.readGame(replayFile(name))
	if err != nil {
		return replay.Game{}, fmt.Errorf("%s: %w", replayFile(name), err)
	}
	return game, nil
}

// record moves a game from the saves to the records.
func (s *Store) record(game replay.Game) {
	s.apply(&change{
		file:   saveFile(game.ID),
		show:   func() { s.showRecord(game) },
		record: func(b *batch) error { return s.writeRecord(b, game) },
	})
}

func (s *Store) showRecord(game replay.Game) {
	s.hideSave(game.ID)
	if !s.worthRecording(&game) {
		return
	}
	game = s.asRecorded(&s.records, game)
	s.replays[replayName(&game)] = game
	s.records.add(s.entryOf(&game))
}

func (s *Store) writeRecord(b *batch, game replay.Game) error {
	b.cleanup = append(b.cleanup, func() error { return s.removeSave(&game) })
	if !s.worthRecording(&game) {
		return nil
	}
	recorded := s.asRecorded(&b.records, game)
	entry := s.entryOf(&recorded)
	b.records.add(entry)
	b.replays[entry.Replay] = true
	return s.writeGame(replayFile(entry.Replay), &recorded)
}

// asRecorded returns a game under the ID of its save. If another copy's try at the same date
// reached the records first, this one is practice.
func (s *Store) asRecorded(records *Records, game replay.Game) replay.Game {
	game = s.renamed(game, s.claims.get(game.ID).id)
	if !s.modes[game.Mode].Daily {
		return game
	}
	first, tried := records.FirstTry(game.Mode, game.Setup.Seed)
	if tried && first.ID != game.ID {
		game.Practice = true
	}
	return game
}

// removeUnneededReplays removes those of a batch's replays that have fallen out of the records.
func (s *Store) removeUnneededReplays(b *batch) {
	needed := b.records.neededReplays()
	for name := range b.replays {
		if !needed[name] && replay.ValidID.MatchString(name) {
			_ = s.files.remove(replayFile(name)) // it does no harm if it stays
		}
	}
}
