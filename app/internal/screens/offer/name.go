package offer

import (
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
)

// maxNameLength fits a panel's label and a hand-in line.
const maxNameLength = 24

// AskName has the player give or change their name, and then goes on.
func AskName(s *ui.Shell, then func()) {
	accept := func(name string) error {
		s.Library.Store.ChangeSettings(func(settings *store.Settings) { settings.Name = name })
		s.Top().Enter()
		then()
		return nil
	}
	name := s.Library.Store.Settings().Name
	ui.AskText(s, ui.TextRequest{Title: s.Say("Your name"), Text: name, MaxLength: maxNameLength, Accept: accept})
}
