package tomlfile_test

import (
	"fmt"
	"strings"
	"testing"

	"puyo64/textfile/tomlfile"
)

func TestSettingsComeInOrderWithTheirLines(t *testing.T) {
	settings, err := tomlfile.Parse([]byte("Rows = 6\n\n[[stage]]\n[[stage]]\nodds = { 2 = 1.5 }\n"))
	want := "[{1 [rows] 6} {3 [stage 1] {}} {4 [stage 2] {}} {5 [stage 2 odds] {}} {5 [stage 2 odds 2] 1.5}]"
	if got := fmt.Sprint(settings); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAMistakeNamesItsCause(t *testing.T) {
	for file, want := range map[string]string{
		"\ntheme = “light”":                             "line 2: curly quotes",
		"theme = \x93light\x94":                         "line 1: curly quotes",
		"arithmetic = school":                           "line 1: put a word in quotes",
		"flip = [x]":                                    "line 1: put a word in quotes",
		"sweeps = Yes # tidy":                           "line 1: write true or false",
		"speed = 0,5":                                   "line 1: write one plain number",
		"minus_percent =\t15%":                          "line 1: write one plain number",
		"[keys.maze chase]":                             "line 1: put a name that has spaces in quotes",
		"target: 24":                                    "line 1: write a setting as key = value",
		"```toml":                                       "line 1: write a setting as key = value",
		"target = 24\ntarget = 25":                      "line 2: key target is already defined",
		"theme = # it’s empty":                          "line 1: unexpected",
		"\n[" + strings.Repeat("a.", 30_000) + "a]":     "line 2: nested more deeply than the limit of 16",
		strings.Repeat("a.", 30_000) + "a = 1":          "line 1: nested more deeply",
		nested("[", "1", "]", 5000):                     "line 1: nested more deeply",
		nested("{a=", "1", "}", 5000):                   "line 1: nested more deeply",
		"#" + strings.Repeat("x", tomlfile.MaxBytes):    "larger than the limit of 64 KiB",
		"#" + strings.Repeat("\xe9", tomlfile.MaxBytes): "larger than the limit of 64 KiB",
	} {
		_, err := tomlfile.Parse([]byte(file))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", file, err, want)
		}
	}
}

func nested(opening, middle, closing string, depth int) string {
	return "a = " + strings.Repeat(opening, depth) + middle + strings.Repeat(closing, depth)
}

func TestTheLimitCountsTheBytesThatWereSaved(t *testing.T) {
	latin1 := "#" + strings.Repeat("\xe9", tomlfile.MaxBytes-1)
	text, err := tomlfile.Decode([]byte(latin1))
	if err == nil {
		_, err = tomlfile.Parse([]byte(text))
	}
	if err != nil {
		t.Errorf("a Latin-1 file at the limit: %v", err)
	}
	crlf := "#" + strings.Repeat("\r\n", tomlfile.MaxBytes/2)
	_, err = tomlfile.Decode([]byte(crlf))
	if err == nil {
		t.Error("a CRLF file over the limit was taken")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("a.b = [{c = 1}, 2]\n[[d]]\n[d.e]\nf = “g”\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, _ := tomlfile.Parse(data)
		for _, setting := range settings {
			if setting.Line < 1 || len(setting.Path) == 0 {
				t.Errorf("got %+v", setting)
			}
		}
	})
}
