package textfile_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puyo64/textfile"
)

func TestNamesGoByWhatIsSeen(t *testing.T) {
	const family, persian = "👨\u200d👩\u200d👧", "علی\u200cرضا"
	for name, want := range map[string]string{
		"\u3164":                                "",
		"\u2800\u200b\u115f\u1160\uffa0":        "",
		"\u0301\ufe0f":                          "",
		" Mi\u200bna\u200d \t Kim\u202e ":       "Mina Kim",
		"\x1b[2J":                               "[2J",
		persian:                                 persian,
		family:                                  family,
		strings.Repeat(family, 9):               strings.Repeat(family, 8),
		strings.Repeat("\u1112\u1161\u11ab", 8): "한한한한한한한한",
		"a" + strings.Repeat("\u0301", 99):      "a",
		"1234567 9":                             "1234567",
	} {
		got := textfile.Name(name, 8)
		if got != want {
			t.Errorf("%+q is %+q, want %+q", name, got, want)
		}
	}
}

func TestANameIsShortAndHasNoControls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := textfile.Name(rapid.String().Draw(t, "name"), 8)
		if textfile.Length(name) > 8 || strings.ContainsAny(name, "\x1b\n\r\x00\u202e\u009b") {
			t.Errorf("got %+q", name)
		}
	})
}

func TestWhatAChatAddsIsTakenOff(t *testing.T) {
	for message, want := range map[string]string{
		"a = 1":                                "a = 1",
		"Try:\n```toml\na = 1\n```\nHave fun.": "\n\na = 1\n\n\n",
		"```a = 1\nb = 2```":                   "a = 1\nb = 2\n",
		"> ```\n> a = 1\n> ```":                "\na = 1\n\n",
	} {
		got := textfile.Fenced(message)
		if got != want {
			t.Errorf("%q gives %q, want %q", message, got, want)
		}
	}
}
