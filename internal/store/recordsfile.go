package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/internal/replay"
)

var recordsFormat = envelope.Format{Name: "puyo64-records", Version: 1}

// Records returns the records, with the saved games among them as far as they have come.
func (s *Store) Records() Records {
	records := s.records
	for i := len(s.saves) - 1; i >= 0; i-- {
		if worthRecording(&s.saves[i]) {
			records.add(entryOf(&s.saves[i]))
		}
	}
	return records
}

// Finish records a game that is over, keeps its replay and drops its save.
func (s *Store) Finish(game replay.Game) {
	s.forgetSave(game.ID)
	s.records.add(entryOf(&game))
	s.later("", func() error { return s.record(&game) })
}

// Tried reports whether a daily mode has been played on the date that is its seed, or since.
func (s *Store) Tried(mode string, date uint64) bool { return s.records.Tried[mode] >= date }

// Try notes that a daily mode has been played on a date.
func (s *Store) Try(mode string, date uint64) {
	if s.Tried(mode, date) {
		return
	}
	note := func(r *Records) {
		tried := map[string]uint64{}
		maps.Copy(tried, r.Tried)
		tried[mode], r.Tried = max(tried[mode], date), tried
	}
	note(&s.records)
	s.later("", func() error { return s.changeRecords(note) })
}

// Replay returns the game that an entry stands for.
func (s *Store) Replay(e Entry) (replay.Game, error) {
	for _, save := range s.saves {
		if entryOf(&save).Replay == e.Replay {
			return save, nil
		}
	}
	if s.Flush(); s.files == nil || !replay.ValidID.MatchString(e.Replay) {
		return replay.Game{}, errors.New("the replay was not kept")
	}
	game, err := s.readGame(replayFile(e.Replay))
	if err != nil {
		return replay.Game{}, fmt.Errorf("%s: %w", replayFile(e.Replay), err)
	}
	return game, nil
}

// record writes in an order that a crash can cut anywhere: nothing goes until the records are written.
func (s *Store) record(game *replay.Game) error {
	entry := entryOf(game)
	if err := s.writeGame(replayFile(entry.Replay), game); err != nil {
		return err
	}
	var unneeded []string
	if err := s.changeRecords(func(r *Records) { unneeded = r.add(entry) }); err != nil {
		return err
	}
	for _, name := range unneeded {
		if err := s.files.remove(replayFile(name)); err != nil {
			return err
		}
	}
	return s.files.remove(saveFile(game.ID))
}

// changeRecords applies change to the file as it now is, unless that is from a newer version.
func (s *Store) changeRecords(change func(*Records)) error {
	var records Records
	switch data, err := s.files.read(recordsFile); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("%s: %w", recordsFile, err)
	default:
		if cause := recordsFormat.Open(data, &records); cause != nil {
			if free, err := s.clearAway(recordsFile, cause); !free {
				return err
			}
			records = s.recordsOfReplays()
		}
	}
	change(&records)
	data, err := recordsFormat.Seal(records)
	if err != nil {
		return err
	}
	return s.files.write(recordsFile, data)
}

// recordsOfReplays makes the records anew. Every best result has its replay, so only the
// lifetime counts come out short.
func (s *Store) recordsOfReplays() (records Records) {
	var entries []Entry
	for _, name := range s.files.list(replaysFolder) {
		if game, err := s.readGame(name); err == nil && replayFile(entryOf(&game).Replay) == name {
			entries = append(entries, entryOf(&game))
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.Date.Compare(b.Date) })
	for _, e := range entries {
		records.add(e)
	}
	return records
}

func (s *Store) loadRecords() {
	var records Records
	data, err := s.files.read(recordsFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		s.fail(fmt.Errorf("%s: %w", recordsFile, err))
	case recordsFormat.Open(data, &records) == nil:
		s.records = records
	default: // a change of nothing finds the fault again under the lock, and deals with it
		s.later("", func() error { return s.changeRecords(func(mended *Records) { s.records = *mended }) })
		s.Flush()
	}
}
