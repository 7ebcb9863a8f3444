package settings_test

import (
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
)

func TestRepeatTimingCanBeSet(t *testing.T) {
	home := t.TempDir()
	screentest.WriteFile(t, home, "settings.toml", "repeat_delay_ms = 50\nrepeat_interval_ms = 17")
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Home: home, Mode: "classic", Seed: apptest.Seed(1)})
	player.Tap("1")
	player.Press(engine.KeyRight)
	if player.Ticks(4); player.Column() != 3 {
		t.Errorf("in column %d", player.Column())
	}
}

func TestTheSettingsMaySpellALanguageAsALocale(t *testing.T) {
	for _, spelling := range []string{"ko", "KO", "ko-KR", "ko_KR.UTF-8"} {
		got := screentest.StartWithSettings(t, "language = '"+spelling+"'").Screen().Language.Tag()
		if got != "ko" {
			t.Errorf("%s speaks %s", spelling, got)
		}
	}
}

func TestGhostCanBeTurnedOff(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	if len(player.Board().Ghost.Tiles) != 2 {
		t.Fatal("there is no ghost to begin with")
	}
	player.Tap(engine.KeyEsc)
	player.Pick("Settings")
	player.Pick("Ghost")
	player.Pick("Theme")
	player.Pick("Reduced motion")
	player = player.Again(t, app.Config{Mode: "classic"})
	if want := (app.Settings{Theme: app.Light, Volume: 70, ReducedMotion: true}); len(player.Board().Ghost.Tiles) != 0 || player.Settings() != want {
		t.Errorf("settings %+v, ghost %+v", player.Settings(), player.Board().Ghost)
	}
}

func TestSettingsAreThoseOfTheDevice(t *testing.T) {
	for name, device := range map[string]struct {
		window, touch bool
		shown         []string
	}{
		"terminal": {shown: []string{"Keys"}},
		"window":   {window: true, shown: []string{"Volume", "Repeat delay", "Keys"}},
		"phone":    {window: true, touch: true, shown: []string{"Volume"}},
	} {
		player := screentest.Start(t, app.Config{Frontend: app.Frontend{Window: device.window}})
		player.UseTouch(device.touch)
		player.Pick("Settings")
		for _, label := range []string{"Volume", "Repeat delay", "Keys"} {
			if strings.Contains(player.Text(), label+" |") != slices.Contains(device.shown, label) {
				t.Errorf("%s is wrong on a %s:\n%s", label, name, player.Text())
			}
		}
	}
}
