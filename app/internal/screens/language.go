package screens

import (
	"cmp"
	"slices"

	"puyo64/app/internal/languages"
	"puyo64/internal/store"
)

// chooseLanguage speaks the language of the command line, or else of the settings, or else of the system.
func (s *Shell) chooseLanguage() {
	tag := cmp.Or(s.chosenLanguage(), languages.TagOf(s.platform.Locale))
	s.Language = languages.Load(tag, s.library.EngineModes())
}

// chosenLanguage returns the tag that the player has asked for, or "". A settings file may spell it as a locale.
func (s *Shell) chosenLanguage() string {
	tag := s.library.Store.Settings().Language
	if !slices.Contains(languages.Tags(s.library.EngineModes()), tag) {
		tag = languages.TagOf(tag)
	}
	return cmp.Or(s.platform.Language, tag)
}

// languageSetting is the dial of languages, whose first place follows the system.
func (s *Shell) languageSetting() item {
	tags := append([]string{""}, languages.Tags(s.library.EngineModes())...)
	current := max(slices.Index(tags, s.chosenLanguage()), 0)
	value := languages.Name(s.Language)
	if current == 0 {
		value = s.Say("system (%s)", value)
	}
	return dial(s.Say("Language"), value, "", func(step int) {
		tag := tags[wrap(current, step, len(tags))]
		s.library.Store.ChangeSettings(func(to *store.Settings) { to.Language = tag })
		s.platform.Language = ""
		s.chooseLanguage()
	})
}
