package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Saves returns the games that the pupil who is playing can continue, the latest first.
// Of a day's, at most one is not practice.
func (s *Store) Saves() []replay.Game {
	saves := slices.DeleteFunc(slices.Clone(s.saves), func(save replay.Game) bool {
		return save.Pupil != s.PupilFor(save.Mode)
	})
	for i := range saves {
		if s.modes[saves[i].Mode].Daily {
			s.judgeInPlay(&saves[i].Label, s.subjectOf(&saves[i]))
		}
	}
	return saves
}

// Save keeps a game in progress. It replaces only this copy's earlier save of the same game. If
// another copy has played on with that, both games are kept.
func (s *Store) Save(game replay.Game) {
	err := game.CheckLimits()
	if err != nil {
		s.notices.add(lang.Phrasef("This game is too long to be saved any further: it %v", err))
		return
	}
	s.noteTry(&game)
	s.apply(&change{
		file:  saveFile(game.ID),
		whole: true,
		show:  func() { s.showSave(game) },
		write: func() error { return s.writeSave(game) },
	})
}

// Finish records a game that is over, keeps its replay and drops its save.
func (s *Store) Finish(game replay.Game) {
	s.Save(game) // it waits there until the records can be written, even through a crash
	if game.CheckLimits() == nil {
		s.record(game)
	}
}

// GiveUp ends a saved game at the player's wish. It goes into the records as it stands.
func (s *Store) GiveUp(id string) {
	save, ok := s.findSave(id)
	if !ok {
		return
	}
	if save.Assisted && !s.worthRecording(&save) { // no entry will tell of its help
		s.NoteHelp(s.subjectOf(&save), unknownHelp, save.Date)
	}
	s.record(save)
}

// HasMovedOn reports whether another copy has played on with a save of this one's, or has ended it.
// A game that was only given up there can go on here, unless it is a day's try.
func (s *Store) HasMovedOn(game *replay.Label) bool {
	if isChanging(s.writer.pending(), game.ID) {
		return false
	}
	claimed := s.claims.get(game.ID)
	return !s.isAsClaimed(claimed) && (s.modes[game.Mode].Daily || !s.wasRecordedAsClaimed(claimed))
}

// Continue returns a save as far as any copy of the game has played it, after a [Store.Refresh].
// If this copy has parted from another, it returns this copy's branch.
func (s *Store) Continue(id string) (replay.Game, bool) {
	if !isChanging(s.writer.pending(), id) {
		id = s.claims.get(id).id
	}
	s.Refresh()
	return s.findSave(id)
}

func (s *Store) findSave(id string) (replay.Game, bool) {
	for _, save := range s.saves {
		if save.ID == id {
			return save, true
		}
	}
	return replay.Game{}, false
}

func isChanging(pending []*change, id string) bool {
	return slices.ContainsFunc(pending, func(c *change) bool { return c.file == saveFile(id) })
}

// worthRecording reports whether anything has happened in a game. A hint alone spends a day's try.
func (s *Store) worthRecording(game *replay.Game) bool {
	spendsTry := game.Assisted && s.modes[game.Mode].Daily
	return len(game.Presses) > 0 || game.Score > 0 || game.Finished() || spendsTry
}

func (s *Store) showSave(game replay.Game) {
	s.hideSave(game.ID)
	if !game.Finished() {
		s.saves = slices.Insert(s.saves, 0, game)
	}
}

// hideSave leaves the old slice as it was, for callers may hold it.
func (s *Store) hideSave(id string) {
	s.saves = slices.DeleteFunc(slices.Clone(s.saves), func(save replay.Game) bool { return save.ID == id })
	s.withSaves = nil
}

func (s *Store) writeSave(game replay.Game) error {
	claimed := s.claims.get(game.ID)
	parted := !s.isAsClaimed(claimed) && !s.wasRecordedAsClaimed(claimed)
	if parted {
		claimed.id = branchID(game.ID, game.Date.String()+playOf(&game))
		claimed.file = saveFile(claimed.id)
	}
	own := s.renamed(game, claimed.id)
	err := s.writeGame(claimed.file, &own)
	if err != nil {
		return err
	}
	claimed.play = playOf(&game)
	s.claims.set(game.ID, claimed)
	if parted {
		s.notices.add(lang.Phrasef("This game was also played in another window or terminal. Both are kept."))
	}
	return nil
}

// isAsClaimed reports whether a save's file is as this copy last read or wrote it.
func (s *Store) isAsClaimed(claimed claim) bool {
	current, err := s.readGame(claimed.file)
	if errors.Is(err, fs.ErrNotExist) {
		return claimed.play == ""
	}
	return err == nil && playOf(&current) == claimed.play
}

// wasRecordedAsClaimed reports whether another copy moved the save to the records without playing
// on. The game can then go on here, and takes that entry's place when it ends.
func (s *Store) wasRecordedAsClaimed(claimed claim) bool {
	if s.files.exists(claimed.file) {
		return false
	}
	stored, err := s.readRecords()
	return err == nil && stored.neededReplays()[claimed.id+"-"+claimed.play]
}

// removeSave removes the save of a game that is in the records, unless some copy has played on since.
func (s *Store) removeSave(game *replay.Game) error {
	claimed := s.claims.get(game.ID)
	if claimed.play != playOf(game) || !s.isAsClaimed(claimed) {
		return nil
	}
	err := s.files.remove(claimed.file)
	if err != nil {
		return err
	}
	claimed.play = ""
	s.claims.set(game.ID, claimed)
	return nil
}

// loadSaves reads the saves, and returns the finished games among them that nothing is yet recording.
func (s *Store) loadSaves(pending []*change) (finished []replay.Game) {
	s.saves = nil
	for _, name := range s.filesIn(savesFolder) {
		game, ok := s.loadSave(name)
		if !ok || isChanging(pending, game.ID) {
			continue
		}
		s.claims.set(game.ID, claim{id: game.ID, file: name, play: playOf(&game)})
		if game.Finished() {
			finished = append(finished, game)
		} else {
			s.saves = append(s.saves, game)
		}
	}
	slices.SortStableFunc(s.saves, func(a, b replay.Game) int { return b.Date.Compare(a.Date) })
	return finished
}

// loadSave reads one file. A save under another name, such as a sync tool gives to its copy, is a
// game of its own.
func (s *Store) loadSave(name string) (replay.Game, bool) {
	if path.Ext(name) != ".json" {
		return replay.Game{}, false
	}
	data, err := s.files.read(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			s.notices.add(unreadable(name, err))
		}
		return replay.Game{}, false
	}
	game, err := replay.Decode(data)
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.notices.add(tooNew(name))
	case err != nil:
		s.apply(&change{file: name, write: func() error { return s.setAsideIfThere(name, err) }})
	case name != saveFile(game.ID):
		game = s.renamed(game, branchID(game.ID, name))
	}
	return game, err == nil
}

// setAsideIfThere allows for another copy having found the damage too.
func (s *Store) setAsideIfThere(name string, cause error) error {
	if !s.files.exists(name) {
		return nil
	}
	return s.setAside(name, cause)
}
