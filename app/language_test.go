package app_test

import "testing"

func TestTheSettingsMaySpellALanguageAsALocale(t *testing.T) {
	for _, spelling := range []string{"ko", "KO", "ko-KR", "ko_KR.UTF-8"} {
		got := withSettings(t, "language = '"+spelling+"'").Screen().Language.Tag()
		if got != "ko" {
			t.Errorf("%s speaks %s", spelling, got)
		}
	}
}
