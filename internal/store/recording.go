package store

import (
	"slices"

	"puyo64/internal/replay"
	"puyo64/lang"
)

// Records returns the records of the pupil who is playing, with the saved games among them as far as they have come.
// Each game is marked as the accounts judge it. The caller must not change them.
func (s *Store) Records() Records {
	if s.withSaves == nil {
		records := s.records
		records.add(s.savedEntries("")...)
		records = s.judged(s.ownPart(records))
		s.withSaves = &records
	}
	return *s.withSaves
}

// savedEntries returns the entries that a mode's saves would have, or every mode's if it is empty.
// Each comes after all the recorded games that are dated no later.
func (s *Store) savedEntries(mode string) []Entry {
	var entries []Entry
	for _, save := range slices.Backward(s.saves) {
		if !s.worthRecording(&save) || mode != "" && save.Mode != mode {
			continue
		}
		e := s.entryOf(&save)
		for _, recorded := range s.records.Latest {
			if !recorded.Date.After(e.Date) {
				e.arriveAfter(&recorded)
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// Replay returns the game that an entry stands for, with the entry's marks.
func (s *Store) Replay(e Entry) (replay.Game, error) {
	game, err := s.findReplay(e)
	game.Assisted = game.Assisted || e.Assisted
	game.Practice = game.Practice || e.Practice
	return game, err
}

func (s *Store) findReplay(e Entry) (replay.Game, error) {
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
		return replay.Game{}, lang.Errorf("%s: %w", replayFile(name), err)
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
	game = s.asRecorded(game)
	s.replays[replayName(&game)] = game
	s.records.addLatest(s.entryOf(&game))
}

func (s *Store) writeRecord(b *batch, game replay.Game) error {
	b.cleanup = append(b.cleanup, func() error { return s.removeSave(&game) })
	if !s.worthRecording(&game) {
		return nil
	}
	recorded := s.asRecorded(game)
	entry := s.entryOf(&recorded)
	b.records.addLatest(entry)
	b.replays[entry.Replay] = true
	return s.writeGame(replayFile(entry.Replay), &recorded)
}

// asRecorded returns a game under the ID of its save.
func (s *Store) asRecorded(game replay.Game) replay.Game {
	return s.renamed(game, s.claims.get(game.ID).id)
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
