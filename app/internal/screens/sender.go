package screens

import (
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/textfile"
)

// maxNameLength fits a panel's label and a hand-in line.
const maxNameLength = 24

func (s *Shell) senderItems() []item {
	settings := s.library.Store.Settings()
	rename := func() { s.askName(func() {}) }
	name := link(s.Say("Your name"), s.Say("It goes with your challenges and hand-ins."), rename)
	name.Value = textfile.Printable(settings.Name)
	items := []item{heading(s.Say("In your links")), name}
	if s.platform.Address != "" {
		return items
	}
	detail := s.Say("Where the game is on the web. Without it, a link is a code to paste into the game.")
	page := link(s.Say("Page address"), detail, s.askPage)
	page.Note = textfile.Printable(settings.Page)
	return append(items, page)
}

// askName has the player give or change their name, and then goes on.
func (s *Shell) askName(then func()) {
	accept := func(name string) error {
		s.library.Store.ChangeSettings(func(settings *store.Settings) { settings.Name = name })
		s.top().enter()
		then()
		return nil
	}
	name := s.library.Store.Settings().Name
	s.askText(textRequest{title: s.Say("Your name"), text: name, maxLength: maxNameLength, accept: accept})
}

func (s *Shell) askPage() {
	const maxAddressLength = 200
	accept := func(address string) error {
		page, err := links.Base(address)
		if err != nil && address != "" {
			return err
		}
		s.library.Store.ChangeSettings(func(settings *store.Settings) { settings.Page = page })
		s.top().enter()
		return nil
	}
	page := s.library.Store.Settings().Page
	s.askText(textRequest{title: s.Say("Page address"), text: page, maxLength: maxAddressLength, accept: accept})
}
