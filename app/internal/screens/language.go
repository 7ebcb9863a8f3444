package screens

import (
	"cmp"
	"slices"

	"puyo64/app/internal/languages"
	"puyo64/internal/store"
)

// chooseLanguage speaks the language of the command line, or else of the settings, or else of the system.
func (s *Shell) chooseLanguage() {
	tag := cmp.Or(s.platform.Language, s.library.Store.Settings().Language, languages.TagOf(s.platform.Locale))
	s.Language = languages.Load(tag, s.library.EngineModes())
}

// languageSetting is the dial of languages, whose first place follows the system.
func (s *Shell) languageSetting() item {
	tags := append([]string{""}, languages.Tags(s.library.EngineModes())...)
	current := max(slices.Index(tags, cmp.Or(s.platform.Language, s.library.Store.Settings().Language)), 0)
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
