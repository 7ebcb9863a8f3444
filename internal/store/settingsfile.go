package store

import (
	"cmp"
	"errors"
	"fmt"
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
	maxMendedLines  = 200
	secondPlayer    = "_2" // after an action's name

	keysTable    = "keys"
	optionsTable = "options"
)

// parseSettings takes all that it can from a file, and returns the first mistake in it.
func parseSettings(data []byte) (Settings, error) { return settingsOf(parseAroundBrokenLines(data)) }

// settingsOf passes over each setting that is wrong. It returns the given mistake or else the first of those.
func settingsOf(list []tomlfile.Setting, mistake error) (Settings, error) {
	settings := defaultSettings()
	for _, setting := range list {
		version, _ := setting.Number()
		if setting.Name() == "version" && version > settingsVersion {
			return defaultSettings(), envelope.ErrNewer
		}
		changed := settings
		err := changed.read(setting)
		if err != nil {
			mistake = cmp.Or(mistake, err)
			continue
		}
		settings = changed
	}
	return settings, mistake
}

// parseAroundBrokenLines reads a line that is not TOML in its plain form, as a chat or an input method may have
// changed it. If that is no better it blanks the line, so that one slip costs one setting.
func parseAroundBrokenLines(data []byte) (list []tomlfile.Setting, first error) {
	for blanked, mended := 0, 0; blanked < maxBrokenLines; {
		list, err := tomlfile.Parse(data)
		broken, ok := errors.AsType[*textfile.Error](err)
		if !ok {
			return list, cmp.Or(first, err)
		}
		lines := textfile.Lines(data)
		at := min(max(broken.Line, 1), len(lines)) - 1
		plain := tomlfile.PlainLine(lines[at])
		if plain != lines[at] && mended < maxMendedLines {
			lines[at] = plain
			mended++
		} else {
			lines[at] = standIn(lines, at)
			first = cmp.Or(first, err)
			blanked++
		}
		data = []byte(strings.Join(lines, "\n"))
	}
	return nil, first
}

// standIn returns what to read in place of a broken line. The keys under a broken heading must not pass to the
// table before it, so they get a table that means nothing.
func standIn(lines []string, at int) string {
	isHeading := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") }
	if isHeading(lines[at]) && slices.ContainsFunc(lines[:at], isHeading) {
		return fmt.Sprintf("[broken.%d]", at)
	}
	return ""
}

func (s *Settings) read(setting tomlfile.Setting) (err error) {
	switch setting.Name() {
	case "version":
		_, err = setting.Int(1, settingsVersion)
	case "theme":
		s.Theme, err = readTheme(setting)
	case "volume":
		s.Volume, err = setting.Int(0, MaxVolume)
	case "reduced_motion":
		s.ReducedMotion, err = setting.Bool()
	case "ghost":
		s.Ghost, err = setting.Bool()
	case "repeat_delay_ms":
		s.RepeatDelayMS, err = setting.Int(MinRepeatMS, MaxRepeatDelayMS)
	case "repeat_interval_ms":
		s.RepeatIntervalMS, err = setting.Int(MinRepeatMS, MaxRepeatIntervalMS)
	case "language":
		s.Language, err = readText(setting)
	case "name":
		s.Name, err = readText(setting)
	case "server":
		s.Server, err = readText(setting)
	case "page":
		s.Page, err = readText(setting)
	case "seen":
		s.Seen, err = readTexts(setting)
	default:
		err = s.readTable(setting)
	}
	return err
}

// readTable reads what stands under [keys.CONTROLS] or [options.MODE].
func (s *Settings) readTable(setting tomlfile.Setting) error {
	table := setting.Path[0]
	switch {
	case table == keysTable && len(setting.Path) == 3:
		return s.readKeys(setting)
	case table == optionsTable && len(setting.Path) == 3:
		return s.readOption(setting)
	case (table == keysTable || table == optionsTable) && setting.Value == tomlfile.Table{}:
		return nil
	}
	return setting.Errorf("is not a setting")
}

func readTheme(setting tomlfile.Setting) (int, error) {
	name, _ := setting.Value.(string)
	theme := slices.Index(themes, strings.ReplaceAll(strings.ToLower(name), " ", "-"))
	if theme < 0 {
		return 0, setting.Errorf("must be one of %q", themes)
	}
	return theme, nil
}

func readText(setting tomlfile.Setting) (string, error) {
	text, ok := setting.Value.(string)
	if !ok {
		return "", setting.Errorf("must be text in quotes")
	}
	return textfile.Printable(text), nil
}

// readTexts reads a list, or one text that stands for a list of one.
func readTexts(setting tomlfile.Setting) ([]string, error) {
	values, isList := setting.Value.([]any)
	if !isList {
		values = []any{setting.Value}
	}
	var texts []string
	for _, value := range values {
		text, ok := value.(string)
		if !ok {
			return nil, setting.Errorf("must be a list of texts in quotes")
		}
		texts = append(texts, textfile.Printable(text))
	}
	return texts, nil
}

func (s *Settings) readOption(setting tomlfile.Setting) error {
	mode, name := setting.Path[1], setting.Path[2]
	if !isPlainName(mode) || !isPlainName(name) {
		return setting.Errorf("is not an option")
	}
	value, err := readText(setting)
	if err != nil {
		return err
	}
	s.SetOption(mode, name, value)
	return nil
}

func isPlainName(name string) bool { return name != "" && textfile.Printable(name) == name }

func (s *Settings) readKeys(setting tomlfile.Setting) error {
	slot, ok := slotOf(setting)
	if !ok || !isPlainName(slot.Controls) {
		return setting.Errorf("is not an action")
	}
	names, _ := readTexts(setting) // the message below is the more helpful
	var keys []engine.Key
	for _, name := range names {
		keys = append(keys, engine.Key(strings.ToLower(name)))
	}
	if len(keys) == 0 || slices.ContainsFunc(keys, func(key engine.Key) bool { return !key.Bindable() }) {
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

// slotOf returns the slot that a setting such as keys.64.flip_2 is for.
func slotOf(setting tomlfile.Setting) (KeySlot, bool) {
	if setting.Path[0] != keysTable || len(setting.Path) != 3 {
		return KeySlot{}, false
	}
	for action := engine.Left; action <= engine.Quit; action++ {
		for player := range 2 {
			slot := KeySlot{Controls: setting.Path[1], Action: action, Player: player}
			if slot.name() == setting.Path[2] {
				return slot, true
			}
		}
	}
	return KeySlot{}, false
}

func (k KeySlot) name() string { return k.Action.String() + strings.Repeat(secondPlayer, k.Player) }
