package store

import (
	"errors"
	"io/fs"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/lang"
)

var recordsFormat = envelope.Format{Name: "puyo64-records", Version: 3}

// plainRecordsVersion is the last version without twists and pupils. A release that reads no later one would put
// all their games in the same tables, so only records that have neither are written in it.
const plainRecordsVersion = 2

func (r *Records) encode() ([]byte, error) {
	isBeyondPlain := func(e Entry) bool { return len(e.Twists) > 0 || e.Pupil != firstPupil }
	if slices.ContainsFunc(r.History, isBeyondPlain) || slices.ContainsFunc(r.Best, isBeyondPlain) {
		return recordsFormat.Seal(r)
	}
	return recordsFormat.At(plainRecordsVersion).Seal(r)
}

// storedRecords are the records as they were found, made good.
type storedRecords struct {
	Records
	mended bool  // they differ from the file
	damage error // why the file could not be understood
}

func (s *Store) loadRecords() {
	stored, err := s.readRecords()
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.notices.add(tooNew(recordsFile))
	case err != nil:
		s.notices.add(unreadable(recordsFile, err))
	default:
		s.records = stored.Records
	}
	lacksBackup := stored.Games > 0 && !s.triedBackup && !s.files.exists(backupOf(recordsFile))
	s.triedBackup = true
	if stored.mended || lacksBackup {
		// A change of nothing mends them again under the lock, and writes them.
		s.apply(&change{record: func(*batch) error { return nil }})
	}
}

// readRecords changes no file. Records that are missing or damaged are restored.
func (s *Store) readRecords() (storedRecords, error) {
	data, err := s.files.read(recordsFile)
	if errors.Is(err, fs.ErrNotExist) {
		records := s.restoredRecords()
		return storedRecords{Records: records, mended: records.Games > 0}, nil
	}
	if err != nil {
		return storedRecords{}, err
	}
	stored, err := s.decodeRecords(data, true)
	if err != nil && !errors.Is(err, envelope.ErrNewer) {
		return storedRecords{Records: s.restoredRecords(), mended: true, damage: err}, nil
	}
	return stored, err
}

// readRecordsToChange also sets aside a damaged file. The lock must be held.
func (s *Store) readRecordsToChange() (Records, error) {
	stored, err := s.readRecords()
	if err != nil {
		return Records{}, lang.Errorf("%s: %w", recordsFile, err)
	}
	if stored.damage != nil {
		err = s.setAside(recordsFile, stored.damage)
	}
	return stored.Records, err
}

func (s *Store) writeRecords(records *Records) (size int, err error) {
	data, err := records.encode()
	if err != nil {
		return 0, err
	}
	return len(data), s.writeWithBackup(recordsFile, data)
}

// restoredRecords returns the records in the backup, with any game that only the replays have.
func (s *Store) restoredRecords() Records {
	backup, _ := s.decodeRecords(s.readBackup(recordsFile), true) // one that is missing or damaged holds nothing
	backup.merge(s.recordsOfReplays())
	return backup.Records
}

// recordsOfReplays makes the records anew. Every best result has its replay, so only the history
// comes out short. A file that the store did not name, such as a friend's replay, is left out.
func (s *Store) recordsOfReplays() Records {
	var entries []Entry
	for _, name := range s.filesIn(replaysFolder) {
		game, err := s.readGame(name)
		if err == nil && name == replayFile(replayName(&game)) {
			entries = append(entries, s.entryOf(&game))
		}
	}
	var records Records
	records.add(entries...)
	return records
}
