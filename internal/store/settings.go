package store

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/envelope"
	"puyo64/lang"
	"puyo64/textfile/tomlfile"
)

// themes are the names of the themes, the usual one first.
var themes = []string{"dark", "light", "high-contrast"}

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
	Language         string // a tag such as "ko"; empty to follow the system
	Name             string // that others see online
	Server           string // the last one joined
	Page             string // the address that links begin with
	// Seen names the introductions that have been shown.
	Seen []string
	// Options holds the options chosen for each mode, by its ID and then by their names in lower case.
	Options map[string]map[string]string
	// Keys holds only the bindings that the player has changed.
	Keys map[KeySlot][]engine.Key
}

// KeySlot is one action of one player in one set of controls.
type KeySlot struct {
	Controls string // in lower case
	Action   engine.Action
	Player   int
}

// defaultSettings returns the settings of a new player.
func defaultSettings() Settings {
	return Settings{
		Volume:           70,
		Ghost:            true,
		RepeatDelayMS:    167,
		RepeatIntervalMS: 33,
		Options:          map[string]map[string]string{},
		Keys:             map[KeySlot][]engine.Key{},
	}
}

// HasSeen reports whether an introduction has been shown.
func (s Settings) HasSeen(introduction string) bool { return slices.Contains(s.Seen, introduction) }

// Option returns the value that was chosen for a mode's option, or nothing.
func (s Settings) Option(mode, name string) string { return s.Options[mode][strings.ToLower(name)] }

// SetOption notes the value that is chosen for a mode's option.
func (s *Settings) SetOption(mode, name, value string) {
	chosen := map[string]string{} // a new map, for copies of the settings share the old one
	maps.Copy(chosen, s.Options[mode])
	chosen[strings.ToLower(name)] = value
	s.Options[mode] = chosen
}

// Settings returns the player's choices. Change them only with [Store.ChangeSettings].
func (s *Store) Settings() Settings { return s.settings }

// ChangeSettings applies edit now, and later, on another goroutine, to the file as it then is.
// Only the values that it changes are rewritten, so all else that the player has typed there stays.
func (s *Store) ChangeSettings(edit func(*Settings)) {
	s.settings.Keys = maps.Clone(s.settings.Keys)
	s.settings.Options = maps.Clone(s.settings.Options)
	edit(&s.settings)
	s.apply(&change{file: settingsFile, write: func() error { return s.editSettingsFile(edit) }})
}

// See notes that an introduction has been shown.
func (s *Store) See(introduction string) {
	if !s.settings.HasSeen(introduction) {
		s.ChangeSettings(func(settings *Settings) { settings.see(introduction) })
	}
}

func (s *Settings) see(introduction string) {
	if !s.HasSeen(introduction) {
		s.Seen = append(slices.Clip(s.Seen), introduction) // copies of the settings share the old list
	}
}

func (s *Store) editSettingsFile(edit func(*Settings)) error {
	data, err := s.files.read(settingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte(newSettingsFile)
	} else if err != nil {
		return lang.Errorf("%s: %w", settingsFile, err)
	}
	settings, mistake := parseSettings(data)
	if errors.Is(mistake, envelope.ErrNewer) {
		s.notices.add(tooNew(settingsFile))
		return nil
	}
	edit(&settings)
	edited, ok := withSettings(data, settings)
	if max(len(data), len(edited)) > tomlfile.MaxBytes {
		s.notices.add(lang.Phrasef(
			"%s is at its limit of %d KiB. Shorten it, or this change lasts only until you quit.",
			settingsFile, tomlfile.MaxBytes>>10))
		return nil
	}
	if !ok {
		err := s.setAside(settingsFile, lang.Errorf("could not be changed line by line"))
		if err != nil {
			return err
		}
		edited, _ = withSettings([]byte(newSettingsFile), settings)
	}
	return s.files.write(settingsFile, edited)
}

// CheckKeys gives notice of the first line of keys whose slot check refuses. Only the caller
// knows the games. A file with another mistake has had its one notice.
func (s *Store) CheckKeys(check func(KeySlot) error) {
	for _, setting := range s.settingLines {
		slot, ok := slotOf(setting)
		if !ok {
			continue
		}
		err := check(slot)
		if err != nil {
			s.noteMistake(setting.Errorf("%v", err))
			return
		}
	}
}

func (s *Store) loadSettings() {
	s.settings = defaultSettings()
	data, err := s.files.read(settingsFile)
	if err != nil {
		if s.files.exists(settingsFile) {
			s.notices.add(unreadable(settingsFile, err))
		}
		return
	}
	lines, broken := parseAroundBrokenLines(data)
	s.settings, err = settingsOf(lines, broken)
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.notices.add(tooNew(settingsFile))
	case err != nil:
		s.noteMistake(err)
	default:
		s.settingLines = lines
	}
}

func (s *Store) noteMistake(mistake error) {
	s.notices.add(lang.Phrasef("%s: %v", settingsFile, mistake))
}
