package share

import (
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/textfile"
)

func senderItems(s *ui.Shell) []ui.Item {
	settings := s.Library.Store.Settings()
	rename := func() { offer.AskName(s, func() {}) }
	name := ui.Link(s.Say("Your name"), s.Say("It goes with your challenges and hand-ins."), rename)
	name.Value = textfile.Printable(settings.Name)
	items := []ui.Item{ui.Heading(s.Say("In your links")), name}
	if s.Platform.Address != "" {
		return items
	}
	detail := s.Say("Where the game is on the web. Without it, a link is a code to paste into the game.")
	page := ui.Link(s.Say("Page address"), detail, func() { askPage(s) })
	page.Note = textfile.Printable(settings.Page)
	return append(items, page)
}

func askPage(s *ui.Shell) {
	const maxAddressLength = 200
	accept := func(address string) error {
		page, err := links.Base(address)
		if err != nil && address != "" {
			return err
		}
		s.Library.Store.ChangeSettings(func(settings *store.Settings) { settings.Page = page })
		s.Top().Enter()
		return nil
	}
	page := s.Library.Store.Settings().Page
	ui.AskText(s, ui.TextRequest{Title: s.Say("Page address"), Text: page, MaxLength: maxAddressLength, Accept: accept})
}
