package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"

	"puyo64/engine"
	"puyo64/internal/envelope"
)

// Themes are the names of the themes, the usual one first.
var Themes = []string{"dark", "light", "high-contrast"}

// The ranges of the settings that are numbers.
const (
	MaxVolume           = 100
	MinRepeatMS         = 17
	MaxRepeatDelayMS    = 1000
	MaxRepeatIntervalMS = 500
)

// Settings are the player's choices.
type Settings struct {
	Theme            int // among Themes
	Volume           int
	ReducedMotion    bool
	Ghost            bool
	RepeatDelayMS    int
	RepeatIntervalMS int
	// Keys holds only the bindings that the player has changed.
	Keys map[KeySlot][]engine.Key
}

// KeySlot is one action of one player in one set of controls.
type KeySlot struct {
	Controls string // in lower case
	Action   engine.Action
	Player   int
}

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	return Settings{Volume: 70, Ghost: true, RepeatDelayMS: 167, RepeatIntervalMS: 33, Keys: map[KeySlot][]engine.Key{}}
}

// Settings returns the player's choices. Change them only with [Store.ChangeSettings].
func (s *Store) Settings() Settings { return s.settings }

// ChangeSettings applies change now, and later to the file as it then is. Only the lines that
// it changes are rewritten, so all else that the player has typed there stays.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.settings.Keys = maps.Clone(s.settings.Keys)
	change(&s.settings)
	s.later("", func() error { return s.editSettings(change) })
}

func (s *Store) editSettings(change func(*Settings)) error {
	data, err := s.files.read(settingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte(newSettingsFile)
	} else if err != nil {
		return fmt.Errorf("%s: %w", settingsFile, err)
	}
	settings, mistake := parseSettings(data)
	if errors.Is(mistake, envelope.ErrNewer) {
		s.noteNewer(settingsFile)
		return nil
	}
	change(&settings)
	edited, ok := withSettings(data, settings)
	if !ok {
		if _, err := s.clearAway(settingsFile, errors.New("could not be changed line by line")); err != nil {
			return err
		}
		edited, _ = withSettings([]byte(newSettingsFile), settings)
	}
	return s.files.write(settingsFile, edited)
}

// CheckKeys gives notice of the first line of keys whose slot check refuses. Only the caller
// knows the games. A file with another mistake has had its one notice.
func (s *Store) CheckKeys(check func(KeySlot) error) {
	for _, setting := range s.loaded {
		slot, ok := slotOf(setting)
		if !ok {
			continue
		}
		if err := check(slot); err != nil {
			s.notices.add(fmt.Sprintf("%s: %v", settingsFile, setting.Errorf("%v", err)))
			return
		}
	}
}

func (s *Store) loadSettings() {
	data, err := s.files.read(settingsFile)
	if err == nil {
		list, broken := parseAroundBrokenLines(data)
		if s.settings, err = settingsOf(list, broken); err == nil {
			s.loaded = list
		}
	}
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.noteNewer(settingsFile)
	case err != nil && s.files.exists(settingsFile):
		s.notices.add(fmt.Sprintf("%s: %v", settingsFile, err))
	}
}
