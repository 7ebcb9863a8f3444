//go:build !js

package store

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"puyo64/engine"
	"puyo64/textfile/tomlfile"
)

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	want := defaultSettings()
	want.Theme, want.Ghost = 2, false
	want.Keys[KeySlot{"64", engine.Flip, 1}] = []engine.Key{"x"}
	got, err := parseSettings([]byte(
		"\ufeffTheme\t= \"High Contrast\"\r\n\r\nGHOST = false\r\n[Keys.64]\r\nflip_2 = \"X\"\r\n"))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSettingsFromAChatOrAnInputMethodAreReadAndChanged(t *testing.T) {
	home := t.TempDir()
	put(t, home, settingsFile, "```toml\nｖｏｌｕｍｅ　＝　３０\n> theme = “light”\nname = \"Ｍｉｎａ’s\"\n```\n")
	s := open(t, home)
	want := defaultSettings()
	want.Volume, want.Theme, want.Name = 30, 1, "Ｍｉｎａ’s"
	if notices := noticesOf(s); len(notices) > 0 || !reflect.DeepEqual(s.Settings(), want) {
		t.Errorf("got %+v, %q", s.Settings(), notices)
	}
	want.Volume, want.Ghost = 40, false
	s.ChangeSettings(func(s *Settings) { s.Volume, s.Ghost = 40, false })
	if notices := noticesOf(s); len(notices) > 0 || !reflect.DeepEqual(open(t, home).Settings(), want) {
		t.Errorf("after a change: %q\n%s", notices, contentOf(home, settingsFile))
	}
}

var mistakes = []string{
	"volume = loud", "volume = 101", "volum = 3", "theme = 3", `ghost = "no"`, "[keys", `keys.64.jump = "j"`,
	`keys.64.flip = "esc"`, "theme = “lite”", "name = 3", "seen = [1]", "options.versus.rival = 1",
}

func TestAMistakeCostsOneNoticeAndNeverTheFile(t *testing.T) {
	for _, mistake := range mistakes {
		home, text := t.TempDir(), "reduced_motion = true\n"+mistake+"\nrepeat_delay_ms = 99\n"
		put(t, home, settingsFile, text)
		s := open(t, home)
		notices := noticesOf(s)
		if len(notices) != 1 || !strings.HasPrefix(notices[0], "settings.toml: line 2: ") {
			t.Errorf("%s: notices %q", mistake, notices)
		}
		want := defaultSettings()
		want.ReducedMotion, want.RepeatDelayMS = true, 99
		if !reflect.DeepEqual(s.Settings(), want) || contentOf(home, settingsFile) != text {
			t.Errorf("%s: settings %+v", mistake, s.Settings())
		}
		s.ChangeSettings(func(s *Settings) { s.Volume = 0 })
		want.Volume = 0
		if len(noticesOf(s)) > 0 || !reflect.DeepEqual(open(t, home).Settings(), want) {
			t.Errorf("%s: a change in the game gave another notice, or lost a good line", mistake)
		}
		now := contentOf(home, settingsFile)
		if !strings.Contains(now, mistake) && mistake != "volume = 101" {
			t.Errorf("%s is no longer there to be corrected:\n%s", mistake, now)
		}
	}
}

func TestKeysUnderABrokenHeadingGoToNoOtherGame(t *testing.T) {
	want := defaultSettings()
	want.Keys[KeySlot{"sokoban", engine.Up, 0}] = []engine.Key{"i"}
	got, err := parseSettings([]byte("[keys.64]\n[keys.maze chase]\nleft = \"j\"\n[keys.sokoban]\nup = \"i\"\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAChangeKeepsWhatWasTypedMeanwhile(t *testing.T) {
	home := t.TempDir()
	s := open(t, home)
	put(t, home, settingsFile, "volume = 10")
	s.ChangeSettings(func(s *Settings) { s.Ghost = false })
	flush(t, s)
	got := open(t, home).Settings()
	if got.Volume != 10 || got.Ghost {
		t.Errorf("got %+v", got)
	}
}

func TestAChangeTouchesOnlyItsOwnLines(t *testing.T) {
	home := t.TempDir()
	put(t, home, settingsFile,
		"# Mine\nVolume = 10  # the baby is asleep\n\n[keys.64]\nleft = 'a'\ndrop = 'j' # best\n")
	s := open(t, home)
	s.ChangeSettings(func(s *Settings) {
		s.Volume, s.Ghost = 20, false
		delete(s.Keys, KeySlot{"64", engine.Left, 0})
		s.Keys[KeySlot{"64", engine.Flip, 0}] = []engine.Key{"#"}
		s.Keys[KeySlot{"maze chase", engine.Up, 0}] = []engine.Key{"i", "up"}
	})
	flush(t, s)
	want := `ghost = false
# Mine
Volume = 20  # the baby is asleep

[keys.64]
flip = ["#"]
drop = 'j' # best

[keys."maze chase"]
up = ["i", "up"]
`
	got := contentOf(home, settingsFile)
	if got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestAFileThatCannotBeChangedByLinesIsSetAside(t *testing.T) {
	home, text := t.TempDir(), "volume = 10\n[keys.64]\nflip = [\n  'x',\n]\n"
	put(t, home, settingsFile, text)
	s := open(t, home)
	s.ChangeSettings(func(s *Settings) { s.Keys[KeySlot{"64", engine.Flip, 0}] = []engine.Key{"y"} })
	flush(t, s)
	if contentOf(home, "settings.toml.damaged-1") != text ||
		!reflect.DeepEqual(open(t, home).Settings(), s.Settings()) {
		t.Errorf("the file is now:\n%s", contentOf(home, settingsFile))
	}
}

func TestANewFileHoldsTheDefaults(t *testing.T) {
	got, err := parseSettings([]byte(newSettingsFile))
	if err != nil || !reflect.DeepEqual(got, defaultSettings()) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func inUTF16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return string(data)
}

func TestAChangeKeepsAllOtherText(t *testing.T) {
	for before, after := range map[string]string{
		"ghost = true # don't touch\n":                 "ghost = false # don't touch\n",
		"# \xb3\xbb \xbc\xb3\xc1\xa4\nghost=true#\xb3": "# \xb3\xbb \xbc\xb3\xc1\xa4\nghost=false#\xb3",
		"\ufeff\tGhost\t=\ttrue\r\n\r\n\r\n":           "\tGhost\t=\tfalse\r\n\r\n\r\n",
		"\ufeffvolume = 3\r\n":                         "ghost = false\r\nvolume = 3\r\n",
		"# old Mac\rversion = 1":                       "# old Mac\rversion = 1\rghost = false\r",
		inUTF16("# 설정\r\nghost = true\r\n"):            "# 설정\r\nghost = false\r\n",
	} {
		home := t.TempDir()
		put(t, home, settingsFile, before)
		s := open(t, home)
		s.ChangeSettings(func(s *Settings) { s.Ghost = false })
		notices := noticesOf(s)
		got := contentOf(home, settingsFile)
		if got != after || len(notices) > 0 {
			t.Errorf("%q became %q, want %q; notices %q", before, got, after, notices)
		}
	}
}

func TestAChangeKeepsTheFilesPermissions(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, settingsFile)
	put(t, home, settingsFile, "ghost = true\n")
	must(t, os.Chmod(path, 0o640))
	before, err := os.Stat(path)
	must(t, err)
	s := open(t, home)
	s.ChangeSettings(func(s *Settings) { s.Ghost = false })
	flush(t, s)
	after, err := os.Stat(path)
	must(t, err)
	if after.Mode() != before.Mode() {
		t.Errorf("the mode went from %v to %v", before.Mode(), after.Mode())
	}
}

func TestAFileAtItsLimitIsNotGrownPastIt(t *testing.T) {
	home := t.TempDir()
	text := "theme = \"dark\"\n#"
	text += strings.Repeat("x", tomlfile.MaxBytes-len(text))
	put(t, home, settingsFile, text)
	s := open(t, home)
	woken := make(chan bool, 1)
	s.OnNotice(func() { woken <- true })
	s.ChangeSettings(func(s *Settings) { s.Theme = 1 })
	<-woken
	expectNotice(t, s, "limit of 64 KiB")
	if contentOf(home, settingsFile) != text || s.Settings().Theme != 1 {
		t.Error("the file was changed, or the choice was not made for this run")
	}
}

func TestThePlayersOtherChoicesAreKept(t *testing.T) {
	home := t.TempDir()
	s := open(t, home)
	other := open(t, home)
	s.See("zen")
	s.ChangeSettings(func(s *Settings) {
		s.Language = "ko"
		s.Name = `김 "#1" \`
		s.Server = "https://example.org/puyo#x"
		s.SetOption("versus", "rival", "hard")
		s.SetOption("bomb", "Fuse length", "Very long")
		s.Keys[KeySlot{"bomb", engine.OwnAction + 2, 0}] = []engine.Key{"b"}
	})
	flush(t, s)
	other.See("daily")
	flush(t, other)
	want := s.Settings()
	want.Seen = []string{"zen", "daily"}
	got := open(t, home).Settings()
	if !reflect.DeepEqual(got, want) || got.Option("bomb", "Fuse length") != "Very long" {
		t.Errorf("got %+v from:\n%s", got, contentOf(home, settingsFile))
	}
}

func FuzzSettings(f *testing.F) {
	for _, mistake := range mistakes {
		f.Add(mistake)
	}
	f.Add(newSettingsFile + "[keys.\"two people\"]\nleft_2 = ['\"', '\\', 'left']")
	f.Add("[keys.'']\nleft = 'a'")
	f.Fuzz(func(t *testing.T, text string) {
		read, _ := parseSettings([]byte(text))
		withSettings([]byte(text), defaultSettings())
		written, ok := withSettings([]byte(newSettingsFile), read)
		again, err := parseSettings(written)
		if !ok || err != nil || !reflect.DeepEqual(again, read) {
			t.Errorf("%+v is written and read back as %+v, %v", read, again, err)
		}
	})
}
