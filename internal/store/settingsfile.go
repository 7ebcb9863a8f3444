package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/envelope"
	"puyo64/textfile"
	"puyo64/textfile/tomlfile"
)

const (
	settingsVersion = 1
	maxBrokenLines  = 20
	secondPlayer    = "_2" // after an action's name
)

// parseSettings takes all that it can from a file, and returns the first mistake in it.
func parseSettings(data []byte) (Settings, error) { return settingsOf(parseAroundBrokenLines(data)) }

func settingsOf(list []tomlfile.Setting, mistake error) (Settings, error) {
	settings := DefaultSettings()
	for _, setting := range list {
		if version, _ := setting.Number(); setting.Name() == "version" && version > settingsVersion {
			return DefaultSettings(), envelope.ErrNewer
		}
		changed := settings
		if err := changed.read(setting); err != nil {
			mistake = cmp.Or(mistake, err)
			continue
		}
		settings = changed
	}
	return settings, mistake
}

func parseAroundBrokenLines(data []byte) (list []tomlfile.Setting, first error) {
	for range maxBrokenLines {
		list, err := tomlfile.Parse(data)
		first = cmp.Or(first, err)
		broken, ok := errors.AsType[*textfile.Error](err)
		if !ok {
			return list, first
		}
		lines := textfile.Lines(data)
		lines[min(max(broken.Line, 1), len(lines))-1] = ""
		data = []byte(strings.Join(lines, "\n"))
	}
	return nil, first
}

func (s *Settings) read(setting tomlfile.Setting) (err error) {
	switch name := setting.Name(); {
	case name == "version":
		_, err = setting.Int(1, settingsVersion)
	case name == "theme":
		theme, _ := setting.Value.(string)
		if s.Theme = slices.Index(Themes, strings.ReplaceAll(strings.ToLower(theme), " ", "-")); s.Theme < 0 {
			err = setting.Errorf("must be one of %q", Themes)
		}
	case name == "volume":
		s.Volume, err = setting.Int(0, MaxVolume)
	case name == "reduced_motion":
		s.ReducedMotion, err = readSwitch(setting)
	case name == "ghost":
		s.Ghost, err = readSwitch(setting)
	case name == "repeat_delay_ms":
		s.RepeatDelayMS, err = setting.Int(MinRepeatMS, MaxRepeatDelayMS)
	case name == "repeat_interval_ms":
		s.RepeatIntervalMS, err = setting.Int(MinRepeatMS, MaxRepeatIntervalMS)
	case setting.Path[0] == "keys" && len(setting.Path) == 3:
		err = s.readKeys(setting)
	case setting.Path[0] != "keys" || setting.Value != (tomlfile.Table{}):
		err = setting.Errorf("is not a setting")
	}
	return err
}

func readSwitch(setting tomlfile.Setting) (bool, error) {
	on, ok := setting.Value.(bool)
	if !ok {
		return false, setting.Errorf("must be true or false")
	}
	return on, nil
}

func (s *Settings) readKeys(setting tomlfile.Setting) error {
	slot, ok := slotOf(setting)
	if !ok || slot.Controls == "" || textfile.Printable(slot.Controls) != slot.Controls {
		return setting.Errorf("is not an action")
	}
	names, isList := setting.Value.([]any)
	if !isList {
		names = []any{setting.Value}
	}
	var keys []engine.Key
	for _, value := range names {
		name, _ := value.(string)
		keys = append(keys, engine.Key(strings.ToLower(name)))
	}
	if len(keys) == 0 || slices.ContainsFunc(keys, func(k engine.Key) bool { return !k.Bindable() }) {
		return setting.Errorf(`must name keys, as in ["a", "left", "space"]`)
	}
	for _, key := range keys {
		for other, taken := range s.Keys {
			if other.Controls == slot.Controls && slices.Contains(taken, key) {
				return setting.Errorf("cannot have %q, which is the key for %s", key, other.name())
			}
		}
	}
	s.Keys[slot] = keys
	return nil
}

func slotOf(setting tomlfile.Setting) (KeySlot, bool) {
	if setting.Path[0] != "keys" || len(setting.Path) != 3 {
		return KeySlot{}, false
	}
	controls, name := setting.Path[1], setting.Path[2]
	for action := engine.Left; action <= engine.Quit; action++ {
		for player := range 2 {
			if slot := (KeySlot{controls, action, player}); slot.name() == name {
				return slot, true
			}
		}
	}
	return KeySlot{}, false
}

func (k KeySlot) name() string { return k.Action.String() + strings.Repeat(secondPlayer, k.Player) }
