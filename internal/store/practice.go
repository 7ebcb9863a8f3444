package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/internal/practice"
)

const practiceFolder = "practice"

// practiceFile is named by a hash, because two pupils' IDs may differ in ways that a file system cannot tell.
func practiceFile(pupil string) string {
	hash := sha256.Sum256([]byte(pupil))
	return path.Join(practiceFolder, fmt.Sprintf("%x.json", hash[:8]))
}

// Practice returns a pupil's log, with what other copies of the game have added. It reads a file, so keep the result
// for as long as it will do. The pupil is given by ID.
func (s *Store) Practice(pupil string) practice.Log {
	name := practiceFile(pupil)
	stored, damage, err := readWithBackup(s, name, practice.Decode)
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.notices.add(tooNew(name))
	case err != nil:
		s.notices.add(unreadable(name, err))
	}
	log := s.rememberPractice(practice.Log{Pupil: pupil}.Merge(stored))
	if damage != nil {
		s.AddPractice(log)
	}
	return log
}

// AddPractice merges tries and revisits into the log of their pupil, and returns that log.
func (s *Store) AddPractice(more practice.Log) practice.Log {
	log := s.rememberPractice(more)
	write := func() error { return s.writePractice(log) }
	s.apply(&change{file: practiceFile(log.Pupil), whole: true, write: write})
	return log
}

func (s *Store) rememberPractice(more practice.Log) practice.Log {
	if s.logs == nil {
		s.logs = map[string]practice.Log{}
	}
	s.logs[more.Pupil] = more.Merge(s.logs[more.Pupil])
	return s.logs[more.Pupil]
}

// loggedPupils returns the IDs of those who have a log, in order.
func (s *Store) loggedPupils() []string {
	for _, name := range s.filesIn(practiceFolder) {
		stored, _, err := readWithBackup(s, name, practice.Decode)
		if err == nil && name == practiceFile(stored.Pupil) {
			s.rememberPractice(stored)
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.logs)), func(pupil string) bool {
		return len(s.logs[pupil].Tries)+len(s.logs[pupil].Revisits) == 0
	})
}

// writePractice adds a log to the one in its file.
func (s *Store) writePractice(ours practice.Log) error {
	return addToFile(s, practiceFile(ours.Pupil), practice.Decode, func(stored practice.Log) ([]byte, error) {
		return ours.Merge(stored).Encode()
	})
}

func (s *Store) exportPractice() (files []json.RawMessage, err error) {
	for _, pupil := range s.loggedPupils() {
		data, err := s.logs[pupil].Encode()
		if err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}

func decodePractice(files []json.RawMessage) (logs []practice.Log, err error) {
	for _, data := range files {
		log, err := practice.Decode(data)
		if err != nil {
			return nil, err
		}
		logs = append(logs, log)
	}
	return logs, nil
}

// importPractice returns how many of the tries were new.
func (s *Store) importPractice(logs []practice.Log) (added int) {
	for _, theirs := range logs {
		before := s.Practice(theirs.Pupil)
		added += len(s.AddPractice(theirs).Tries) - len(before.Tries)
	}
	return added
}
