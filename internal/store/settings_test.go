//go:build !js

package store

import (
	"reflect"
	"strings"
	"testing"

	"puyo64/engine"
)

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	want := DefaultSettings()
	want.Theme, want.Ghost = 2, false
	want.Keys[KeySlot{"64", engine.Flip, 1}] = []engine.Key{"x"}
	got, err := parseSettings([]byte("\ufeffTheme\t= \"High Contrast\"\r\n\r\nGHOST = false\r\n[Keys.64]\r\nflip_2 = \"X\"\r\n"))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

var mistakes = []string{"volume = loud", "volume = 101", "volum = 3", "theme = 3", "ghost = \"no\"", "[keys", "keys.64.jump = \"j\"", "keys.64.flip = \"esc\""}

func TestAMistakeCostsOneNoticeAndNeverTheFile(t *testing.T) {
	for _, mistake := range mistakes {
		home, text := t.TempDir(), "reduced_motion = true\n"+mistake+"\nrepeat_delay_ms = 99\n"
		put(t, home, settingsFile, text)
		s := open(t, home)
		if notices := noticesOf(s); len(notices) != 1 || !strings.HasPrefix(notices[0], "settings.toml: line 2: ") {
			t.Errorf("%s: notices %q", mistake, notices)
		}
		want := DefaultSettings()
		want.ReducedMotion, want.RepeatDelayMS = true, 99
		if !reflect.DeepEqual(s.Settings(), want) || contentOf(home, settingsFile) != text {
			t.Errorf("%s: settings %+v", mistake, s.Settings())
		}
		s.ChangeSettings(func(s *Settings) { s.Volume = 0 })
		if want.Volume = 0; len(noticesOf(s)) > 0 || !reflect.DeepEqual(open(t, home).Settings(), want) {
			t.Errorf("%s: a change in the game gave another notice, or lost a good line", mistake)
		}
		if now := contentOf(home, settingsFile); !strings.Contains(now, mistake) && mistake != "volume = 101" {
			t.Errorf("%s is no longer there to be corrected:\n%s", mistake, now)
		}
	}
}

func TestAChangeKeepsWhatWasTypedMeanwhile(t *testing.T) {
	home := t.TempDir()
	s := open(t, home)
	put(t, home, settingsFile, "volume = 10")
	s.ChangeSettings(func(s *Settings) { s.Ghost = false })
	s.Flush()
	if got := open(t, home).Settings(); got.Volume != 10 || got.Ghost {
		t.Errorf("got %+v", got)
	}
}

func TestAChangeTouchesOnlyItsOwnLines(t *testing.T) {
	home := t.TempDir()
	put(t, home, settingsFile, "# Mine\nVolume = 10  # the baby is asleep\n\n[keys.64]\nleft = 'a'\ndrop = 'j' # best\n")
	s := open(t, home)
	s.ChangeSettings(func(s *Settings) {
		s.Volume, s.Ghost = 20, false
		delete(s.Keys, KeySlot{"64", engine.Left, 0})
		s.Keys[KeySlot{"64", engine.Flip, 0}], s.Keys[KeySlot{"maze chase", engine.Up, 0}] = []engine.Key{"#"}, []engine.Key{"i", "up"}
	})
	s.Flush()
	want := `ghost = false
# Mine
volume = 20  # the baby is asleep

[keys.64]
flip = ["#"]
drop = 'j' # best

[keys."maze chase"]
up = ["i", "up"]
`
	if got := contentOf(home, settingsFile); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestAFileThatCannotBeChangedByLinesIsSetAside(t *testing.T) {
	home, text := t.TempDir(), "volume = 10\n[keys.64]\nflip = [\n  'x',\n]\n"
	put(t, home, settingsFile, text)
	s := open(t, home)
	s.ChangeSettings(func(s *Settings) { s.Keys[KeySlot{"64", engine.Flip, 0}] = []engine.Key{"y"} })
	s.Flush()
	if contentOf(home, "settings.toml.damaged-1") != text || !reflect.DeepEqual(open(t, home).Settings(), s.Settings()) {
		t.Errorf("the file is now:\n%s", contentOf(home, settingsFile))
	}
}

func TestANewFileHoldsTheDefaults(t *testing.T) {
	if got, err := parseSettings([]byte(newSettingsFile)); err != nil || !reflect.DeepEqual(got, DefaultSettings()) {
		t.Errorf("got %+v, %v", got, err)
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
		withSettings([]byte(text), DefaultSettings())
		written, ok := withSettings([]byte(newSettingsFile), read)
		if again, err := parseSettings(written); !ok || err != nil || !reflect.DeepEqual(again, read) {
			t.Errorf("%+v is written and read back as %+v, %v", read, again, err)
		}
	})
}
