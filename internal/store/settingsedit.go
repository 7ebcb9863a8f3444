package store

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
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

// settingKey is where a setting stands in the file. Only keys have controls.
type settingKey struct{ controls, name string }

func (k settingKey) path() []string {
	if k.controls == "" {
		return []string{k.name}
	}
	return []string{"keys", k.controls, k.name}
}

// spelled returns each setting's value as TOML.
func (s Settings) spelled() map[settingKey]string {
	values := map[settingKey]string{}
	for name, value := range map[string]any{
		"theme": Themes[s.Theme], "ghost": s.Ghost, "reduced_motion": s.ReducedMotion, "volume": s.Volume,
		"repeat_delay_ms": s.RepeatDelayMS, "repeat_interval_ms": s.RepeatIntervalMS,
	} {
		values[settingKey{name: name}] = fmt.Sprintf("%#v", value)
	}
	for slot, keys := range s.Keys {
		values[settingKey{slot.Controls, slot.name()}] = strings.ReplaceAll(fmt.Sprintf("%q", keys), " ", ", ")
	}
	return values
}

// withSettings returns a file with the lines changed in which it differs from want. It reports
// false if that is not enough, as for a value that runs over several lines.
func withSettings(file []byte, want Settings) ([]byte, bool) {
	valuesIn := func(file []byte) map[settingKey]string {
		settings, _ := parseSettings(file)
		return settings.spelled()
	}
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

// remark is a comment at the end of a line, and not a # in a string.
var remark = regexp.MustCompile(`\s+#[^"']*$`)

// withValue changes or adds one setting's line, or removes it if the value is empty.
func withValue(file []byte, key settingKey, value string) []byte {
	list, _ := parseAroundBrokenLines(file)
	lineOf := func(path ...string) int {
		if i := slices.IndexFunc(list, func(s tomlfile.Setting) bool { return slices.Equal(s.Path, path) }); i >= 0 {
			return list[i].Line
		}
		return 0
	}
	lines, assignment := strings.Split(strings.TrimRight(textfile.Decode(file), "\n"), "\n"), key.name+" = "+value
	switch own, table := lineOf(key.path()...), lineOf("keys", key.controls); {
	case own > 0 && value == "":
		lines = slices.Delete(lines, own-1, own)
	case own > 0:
		lines[own-1] = assignment + remark.FindString(lines[own-1])
	case key.controls == "": // it must come before any table
		lines = slices.Insert(lines, lineOf("version"), assignment)
	case table > 0:
		lines = slices.Insert(lines, table, assignment)
	default:
		lines = append(lines, "", fmt.Sprintf("[keys.%q]", key.controls), assignment)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}
