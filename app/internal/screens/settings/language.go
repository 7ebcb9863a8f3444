package settings

import (
	"cmp"
	"slices"

	"puyo64/app/internal/languages"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
)

// chooseLanguage speaks the language of the command line, or else of the settings, or else of the system.
func chooseLanguage(s *ui.Shell) {
	tag := cmp.Or(chosenLanguage(s), languages.TagOf(s.Platform.Locale))
	s.Language = languages.Load(tag, s.Library.EngineModes())
}

// chosenLanguage returns the tag that the player has asked for, or "". A settings file may spell it as a locale.
func chosenLanguage(s *ui.Shell) string {
	tag := s.Library.Store.Settings().Language
	if !slices.Contains(languages.Tags(s.Library.EngineModes()), tag) {
		tag = languages.TagOf(tag)
	}
	return cmp.Or(s.Platform.Language, tag)
}

// languageSetting is the dial of languages, whose first place follows the system.
func languageSetting(s *ui.Shell) ui.Item {
	tags := append([]string{""}, languages.Tags(s.Library.EngineModes())...)
	current := max(slices.Index(tags, chosenLanguage(s)), 0)
	value := languages.Name(s.Language)
	if current == 0 {
		value = s.Say("system (%s)", value)
	}
	return ui.Dial(s.Say("Language"), value, "", func(step int) {
		tag := tags[ui.Wrap(current, step, len(tags))]
		s.Library.Store.ChangeSettings(func(to *store.Settings) { to.Language = tag })
		s.Platform.Language = ""
		chooseLanguage(s)
	})
}

// Apply makes a new shell follow the player's settings, and has the keys in them checked.
func Apply(s *ui.Shell) {
	chooseLanguage(s)
	s.Library.Store.CheckKeys(func(slot store.KeySlot) error { return checkKeySlot(s, slot) })
}
