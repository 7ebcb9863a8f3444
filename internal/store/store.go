// Package store keeps what a player leaves behind: settings, records, saved games and replays.
//
// Every change takes effect in memory at once and is written in the background, so no key
// waits for a disk. Each write takes a lock, reads the file afresh and replaces it whole, so
// neither a crash nor a second copy of the game can lose what was there. A failure costs a
// notice, never the game. One goroutine uses a Store.
package store

import (
	"fmt"
	"sync/atomic"

	"puyo64/internal/replay"
	"puyo64/textfile/tomlfile"
)

// Store is a player's files.
type Store struct {
	files   files // nil if there is nowhere to keep any
	writer  writer
	notices notices
	failed  atomic.Bool // a write did, so memory holds more than the files

	settings Settings
	loaded   []tomlfile.Setting // the settings file as it was at the start, if it had no mistake
	records  Records
	saves    []replay.Game // the latest first
}

// Open reads the files in home or, if that is empty, in the platform's usual folders.
func Open(home string) *Store {
	s := &Store{settings: DefaultSettings()}
	var err error
	if s.files, err = openFiles(home); err != nil {
		s.fail(err)
		return s
	}
	s.loadSettings()
	s.loadRecords()
	s.loadSaves()
	return s
}

// Refresh takes in the games that other copies have played since.
func (s *Store) Refresh() {
	if s.Flush(); !s.failed.Load() {
		s.loadRecords()
		s.loadSaves()
	}
}

// Flush waits until every change so far has been written, or has failed.
func (s *Store) Flush() { s.writer.done.Wait() }

// Notice returns the next thing that the player should be told.
func (s *Store) Notice() (string, bool) { return s.notices.next() }

// later queues work to be done under the lock.
func (s *Store) later(key string, work func() error) {
	if s.files == nil {
		return
	}
	s.writer.add(job{key, func() {
		if err := s.files.locked(work); err != nil {
			s.fail(err)
		}
	}})
}

func (s *Store) fail(err error) {
	if !s.failed.Swap(true) {
		s.notices.add(fmt.Sprintf("Progress cannot be saved: %v", err))
	}
}
