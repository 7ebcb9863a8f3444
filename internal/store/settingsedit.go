package store

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puyo64/textfile"
	"puyo64/textfile/tomlfile"
)

const newSettingsFile = `# 64 PuyoPuyo's settings. Change them here, or on the game's Settings screen.
version = 1

theme = "dark" # dark, light or high-contrast
ghost = true # show where a drop lands and what it makes
reduced_motion = false
volume = 70 # 0 to 100

# A held key in the window repeats after the delay, and then at each interval.
repeat_delay_ms = 167
repeat_interval_ms = 33
`

// settingKey is where a setting stands in the file: under [table.owner], or at the top if those are empty.
type settingKey struct{ table, owner, name string }

func (k settingKey) path() []string {
	if k.table == "" {
		return []string{k.name}
	}
	return []string{k.table, k.owner, k.name}
}

// spelled returns each setting's value as TOML. It is all ASCII, which suits a file in any encoding.
func (s Settings) spelled() map[settingKey]string {
	values := map[settingKey]string{
		{name: "theme"}:              quoted(themes[s.Theme]),
		{name: "ghost"}:              strconv.FormatBool(s.Ghost),
		{name: "reduced_motion"}:     strconv.FormatBool(s.ReducedMotion),
		{name: "volume"}:             strconv.Itoa(s.Volume),
		{name: "repeat_delay_ms"}:    strconv.Itoa(s.RepeatDelayMS),
		{name: "repeat_interval_ms"}: strconv.Itoa(s.RepeatIntervalMS),
		{name: "language"}:           quoted(s.Language),
		{name: "name"}:               quoted(s.Name),
		{name: "server"}:             quoted(s.Server),
		{name: "page"}:               quoted(s.Page),
		{name: "seen"}:               quotedList(s.Seen),
	}
	for mode, options := range s.Options {
		for name, value := range options {
			values[settingKey{optionsTable, mode, name}] = quoted(value)
		}
	}
	for slot, keys := range s.Keys {
		values[settingKey{keysTable, slot.Controls, slot.name()}] = quotedList(keys)
	}
	return values
}

func quoted(text string) string { return strconv.QuoteToASCII(textfile.Printable(text)) }

func quotedList[Text ~string](texts []Text) string {
	var parts []string
	for _, text := range texts {
		parts = append(parts, quoted(string(text)))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

var bareKey = regexp.MustCompile(`^[a-z0-9_-]+$`)

func spelledKey(name string) string {
	if bareKey.MatchString(name) {
		return name
	}
	return quoted(name)
}

func valuesIn(file []byte) map[settingKey]string {
	settings, _ := parseSettings(file)
	return settings.spelled()
}

// withSettings returns a file with the values changed in which it differs from want, and all other
// text as it was. It reports false if that is not enough, as for a value of several lines.
func withSettings(file []byte, want Settings) ([]byte, bool) {
	have, wanted := valuesIn(file), want.spelled()
	keys := slices.AppendSeq(slices.Collect(maps.Keys(have)), maps.Keys(wanted))
	slices.SortFunc(keys, func(a, b settingKey) int { return slices.Compare(a.path(), b.path()) })
	_, brokenBefore := parseAroundBrokenLines(file)
	for _, key := range slices.Compact(keys) {
		if have[key] != wanted[key] {
			file = withValue(file, key, wanted[key])
		}
	}
	_, broken := parseAroundBrokenLines(file)
	return file, maps.Equal(valuesIn(file), wanted) && (broken == nil || brokenBefore != nil)
}

// assignment parts a line into what comes before its value, the value, and any comment after it.
var assignment = regexp.MustCompile(`(?s)^([^=]*=[ \t]*)((?:"(?:\\.|[^"\\])*"|'[^']*'|[^#])*?)(\s*(?:#.*)?)$`)

// withValue changes or adds one setting's line, or removes it if the value is empty.
func withValue(file []byte, key settingKey, value string) []byte {
	list, _ := parseAroundBrokenLines(file)
	own := lineOf(list, key.path()...)
	table := lineOf(list, key.table, key.owner)
	added := spelledKey(key.name) + " = " + value
	lines := splitLines(file)
	switch {
	case own > 0 && value == "":
		lines = slices.Delete(lines, own-1, own)
	case own > 0:
		lines[own-1] = withNewValue(lines[own-1], value)
	case key.table == "": // it must come before any table
		lines = lines.insert(lineOf(list, "version"), added)
	case table > 0:
		lines = lines.insert(table, added)
	default:
		lines = lines.insert(len(lines), "", fmt.Sprintf("[%s.%s]", key.table, quoted(key.owner)), added)
	}
	return []byte(strings.Join(lines, ""))
}

func withNewValue(line, value string) string {
	parts := assignment.FindStringSubmatch(strings.Replace(line, "＝", "=", 1))
	if parts == nil {
		return line
	}
	return parts[1] + value + parts[3]
}

// lineOf returns the number of a setting's line, or 0.
func lineOf(list []tomlfile.Setting, path ...string) int {
	for _, setting := range list {
		if slices.Equal(setting.Path, path) {
			return setting.Line
		}
	}
	return 0
}
