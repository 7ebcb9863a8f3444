package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"puyo64/internal/replay"
)

// Saves returns the games that can be continued, the latest first.
func (s *Store) Saves() []replay.Game { return s.saves }

// keptSaves is how many games of one mode can wait to be continued.
const keptSaves = 5

// Keep saves a game in progress. Once it has a press, it takes the place of an earlier save of
// the same rules or level, or of the mode's oldest. That goes into the records as it stands.
func (s *Store) Keep(game replay.Game) {
	s.forgetSave(game.ID)
	kept := 1
	for _, old := range s.saves {
		switch {
		case old.Mode != game.Mode:
		case !worthRecording(&old), worthRecording(&game) && (kept >= keptSaves || alike(&old, &game)):
			s.retire(old)
		default:
			kept++
		}
	}
	s.saves = append([]replay.Game{game}, s.saves...)
	s.later(game.ID, func() error { return s.writeGame(saveFile(game.ID), &game) })
}

func alike(a, b *replay.Game) bool { return a.Setup.Text == b.Setup.Text && a.Practice == b.Practice }

// Reject sets aside a save that does not play as it was recorded.
func (s *Store) Reject(game replay.Game, cause error) {
	s.forgetSave(game.ID)
	s.clearAwaySave(saveFile(game.ID), cause)
}

func (s *Store) retire(old replay.Game) {
	s.forgetSave(old.ID)
	if worthRecording(&old) {
		s.records.add(entryOf(&old))
	}
	s.later("", func() error {
		// Another copy may have played on with it, or finished it.
		current, err := s.readGame(saveFile(old.ID))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			_, err = s.clearAway(saveFile(old.ID), err)
			return err
		case worthRecording(&current):
			return s.record(&current)
		}
		return s.files.remove(saveFile(old.ID))
	})
}

func worthRecording(game *replay.Game) bool { return len(game.Presses) > 0 || game.Score > 0 }

func (s *Store) forgetSave(id string) {
	s.saves = slices.DeleteFunc(slices.Clone(s.saves), func(g replay.Game) bool { return g.ID == id })
}

func (s *Store) loadSaves() {
	s.saves = nil
	for _, name := range s.files.list(savesFolder) {
		if !strings.HasSuffix(name, ".json") {
			continue
		}
		switch game, err := s.readGame(name); {
		case err == nil:
			s.saves = append(s.saves, game)
		case !errors.Is(err, fs.ErrNotExist):
			s.clearAwaySave(name, err)
		}
	}
	slices.SortStableFunc(s.saves, func(a, b replay.Game) int { return b.Date.Compare(a.Date) })
}

func (s *Store) clearAwaySave(name string, cause error) {
	s.later("", func() error {
		if !s.files.exists(name) {
			return nil
		}
		_, err := s.clearAway(name, cause)
		return err
	})
	s.Flush()
}

func (s *Store) readGame(name string) (replay.Game, error) {
	data, err := s.files.read(name)
	if err != nil {
		return replay.Game{}, err
	}
	return replay.Decode(data)
}

func (s *Store) writeGame(name string, game *replay.Game) error {
	data, err := game.Encode()
	if err != nil {
		return err
	}
	return s.files.write(name, data)
}
