// Package store keeps what a player leaves behind: settings, saved games, records, replays,
// documents, and an [Account] of what they have seen of each level and day.
//
// Every change shows in memory at once and is written in the background, so no key waits for a
// disk. A change that cannot be written is tried again, and costs a notice but never the game.
// Each file is read afresh and replaced whole, so neither a crash nor a second copy of the game
// loses what was there.
//
// One goroutine uses a Store.
package store

import (
	"time"

	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile/tomlfile"
)

// Store is a player's files.
type Store struct {
	files   files
	modes   map[string]engine.Mode // by ID
	guest   bool
	writer  writer
	notices notices
	claims  claims

	settings     Settings
	settingLines []tomlfile.Setting // the settings file as it was at the start, if it had no mistake
	secrets      secrets

	saves     []replay.Game          // the latest first
	records   Records                // of the games that have ended
	withSaves *Records               // the result of [Store.Records]; nil when it is out of date
	replays   map[string]replay.Game // by name, of the games ended since the files were read
	documents map[string]*string     // by file, those changed since the files were read; nil if removed

	seen     accounts
	seenData []byte // the file of accounts, as it was last read

	roster  roster
	playing string                  // the ID of the pupil whose work is on show
	logs    map[string]practice.Log // by pupil, those that have been read or added to

	triedBackup bool  // the records have been checked for a backup
	unusable    error // why the player's files could not be opened, so that nothing is kept

	// Only [Store.commit] uses these.
	failing          bool
	recordsRestUntil time.Time
}

// Open reads the files in home or, if that is empty, in the platform's usual folders. The modes
// tell it which games compete with each other. Files of other modes are kept as they are.
func Open(home string, modes ...engine.Mode) *Store {
	files, err := openFiles(home, modes)
	if err != nil {
		s := openOn(&memory{}, modes)
		s.unusable = err
		s.notices.add(cannotSave(err))
		return s
	}
	s := openOn(files, modes)
	if unsafe, ok := files.(erasable); ok {
		unsafe.onRisk(s.notices.add)
	}
	return s
}

// InMemory returns an empty store for a guest. It touches no file, and lasts as long as the value does.
func InMemory(modes ...engine.Mode) *Store {
	s := openOn(&memory{}, modes)
	s.guest = true
	return s
}

// IsGuest reports whether the store is [InMemory].
func (s *Store) IsGuest() bool { return s.guest }

func openOn(files files, modes []engine.Mode) *Store {
	s := &Store{files: files, modes: map[string]engine.Mode{}}
	for _, mode := range modes {
		s.modes[mode.ID] = mode
	}
	s.writer.commit = s.commit
	s.loadSettings()
	s.Refresh()
	s.playing = s.roster.Playing
	s.withSaves = nil
	s.upgradeSaves()
	if len(s.writer.pending()) > 0 {
		_ = s.Flush() // what is mended shows on the first screen, and so does a failure
	}
	return s
}

// Refresh takes in what other copies of the game have played since. It waits for no lock.
// Do not call it between two saves of one game: the next could overwrite another copy's.
func (s *Store) Refresh() {
	// A change that is written while the files are being read shows twice, which is harmless.
	pending := s.writer.pending()
	s.replays = map[string]replay.Game{}
	s.documents = map[string]*string{}
	s.withSaves = nil
	finished := s.loadSaves(pending)
	s.loadRecords()
	s.loadSeen()
	s.loadRoster()
	for _, c := range pending {
		if c.show != nil {
			c.show()
		}
	}
	for _, game := range finished {
		s.record(game)
	}
}

// Flush writes every change so far, and returns why one could not be written. Afterwards the
// store holds no lock and does nothing until the next change.
func (s *Store) Flush() error { return s.writer.flush() }

// NextNotice returns the next thing that the player should be told.
func (s *Store) NextNotice() (lang.Phrase, bool) { return s.notices.next() }

// HasNotice reports whether [Store.NextNotice] has something to give.
func (s *Store) HasNotice() bool { return s.notices.waiting() }

// OnNotice has wake called, from any goroutine, whenever there is a new notice.
func (s *Store) OnNotice(wake func()) { s.notices.setWake(wake) }

// apply shows a change now, and has it written soon.
func (s *Store) apply(c *change) {
	if c.show != nil {
		c.show()
	}
	s.writer.add(c)
}
