package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"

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

// Try notes that a daily mode has dealt a seed, and reports whether that is the first time.
func (s *Store) Try(mode string, seed uint64) (first bool) {
	s.Refresh()
	first = s.records.Tried[mode] != seed
	note := func(r *Records) []string {
		tried := map[string]uint64{}
		maps.Copy(tried, r.Tried)
		tried[mode], r.Tried = seed, tried
		return nil
	}
	note(&s.records)
	s.later("", func() error { return s.changeRecords(note) })
	return first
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

// record writes in an order that a crash can cut anywhere: the save goes last.
func (s *Store) record(game *replay.Game) error {
	entry := entryOf(game)
	if err := s.writeGame(replayFile(entry.Replay), game); err != nil {
		return err
	}
	if err := s.changeRecords(func(r *Records) []string { return r.add(entry) }); err != nil {
		return err
	}
	return s.files.remove(saveFile(game.ID))
}

// changeRecords applies change to the file, and removes the replays that it returns.
func (s *Store) changeRecords(change func(*Records) (unneeded []string)) error {
	data, err := s.files.read(recordsFile)
	var records Records
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", recordsFile, err)
	} else if err == nil {
		if cause := recordsFormat.Open(data, &records); cause != nil {
			if free, err := s.clearAway(recordsFile, cause); !free {
				return err
			}
			records = Records{}
		}
	}
	unneeded := change(&records)
	if data, err = recordsFormat.Seal(records); err == nil {
		err = s.files.write(recordsFile, data)
	}
	for _, name := range unneeded {
		if err == nil {
			err = s.files.remove(replayFile(name))
		}
	}
	return err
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
		s.later("", func() error { return s.changeRecords(func(*Records) []string { return nil }) })
		s.Flush()
	}
}
