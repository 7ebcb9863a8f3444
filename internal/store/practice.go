package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/internal/practice"
)

const practiceFolder = "practice"

// practiceFile is named by a hash, because two pupils' names may differ in ways that a file system cannot tell.
func practiceFile(pupil string) string {
	hash := sha256.Sum256([]byte(pupil))
	return path.Join(practiceFolder, fmt.Sprintf("%x.json", hash[:8]))
}

// Practice returns a pupil's log, with what other copies of the game have added. It reads a file, so keep the result
// for as long as it will do. The pupil's name may be empty.
func (s *Store) Practice(pupil string) practice.Log {
	name := practiceFile(pupil)
	stored, damage, err := s.readPractice(name)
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
	if s.pupils == nil {
		s.pupils = map[string]practice.Log{}
	}
	s.pupils[more.Pupil] = more.Merge(s.pupils[more.Pupil])
	return s.pupils[more.Pupil]
}

// Pupils returns the names of those who have a log, in order.
func (s *Store) Pupils() []string {
	for _, name := range s.filesIn(practiceFolder) {
		stored, _, err := s.readPractice(name)
		if err == nil && name == practiceFile(stored.Pupil) {
			s.rememberPractice(stored)
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.pupils)), func(pupil string) bool {
		return len(s.pupils[pupil].Tries)+len(s.pupils[pupil].Revisits) == 0
	})
}

// readPractice changes no file. If the file is missing or damaged, it returns the log in its backup.
func (s *Store) readPractice(name string) (stored practice.Log, damage, err error) {
	data, err := s.files.read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return stored, nil, err
	}
	if err == nil {
		stored, damage = practice.Decode(data)
		if damage == nil || errors.Is(damage, envelope.ErrNewer) {
			return stored, nil, damage
		}
	}
	stored, _ = practice.Decode(s.readBackup(name)) // without one, the log begins again
	return stored, damage, nil
}

// writePractice adds a log to the one in its file.
func (s *Store) writePractice(ours practice.Log) error {
	name := practiceFile(ours.Pupil)
	stored, damage, err := s.readPractice(name)
	if errors.Is(err, envelope.ErrNewer) {
		return nil // the player has had a notice
	}
	if damage != nil {
		err = s.setAside(name, damage)
	}
	if err != nil {
		return err
	}
	data, err := ours.Merge(stored).Encode()
	if err != nil {
		return err
	}
	return s.writeWithBackup(name, data)
}

func (s *Store) exportPractice() (files []json.RawMessage, err error) {
	for _, pupil := range s.Pupils() {
		data, err := s.pupils[pupil].Encode()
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
