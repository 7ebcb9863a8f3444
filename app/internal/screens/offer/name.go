package offer

import (
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/online"
	"puyo64/internal/store"
	"puyo64/lang"
)

// AskName has the player give or change their name, and then goes on.
func AskName(s *ui.Shell, then func()) {
	accept := func(name string) error {
		if name != "" && online.CleanName(name) == "" {
			return lang.Errorf("Nothing of that name can be seen.")
		}
		s.Library.Store.ChangeSettings(func(settings *store.Settings) { settings.Name = online.CleanName(name) })
		s.Top().Enter()
		then()
		return nil
	}
	name := s.Library.Store.Settings().Name
	ui.AskText(s, ui.TextRequest{Title: s.Say("Your name"), Text: name, MaxLength: online.MaxName, Accept: accept})
}
