package offer

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

// Skill is the tile of something to practise.
func Skill(s *ui.Shell, skill engine.Skill, choose func()) ui.Item {
	tile := ui.Link(s.Word(skill.Name), s.Word(skill.Summary), choose).As(view.AsTile)
	tile.Picture = skill.Picture
	tile.Hue = skill.Hue
	return tile
}

// HandIn is the item that copies a pupil's line for a collection.
func HandIn(s *ui.Shell, entry *library.Entry) ui.Item {
	detail := s.Say("One line with your name, your stars and a link that proves them.")
	return ui.Link(s.Say("Hand in"), detail, func() { s.Go(to.HandIn{Entry: entry}) })
}

// CheckHandIns is the item that asks for a class's hand-ins.
func CheckHandIns(s *ui.Shell) ui.Item {
	detail := s.Say("Paste all of the class's lines at once, and see a table.")
	return ui.Link(s.Say("Check hand-ins"), detail, func() { s.Go(to.HandInField{}) })
}

// PageAddress returns the item that sets what links begin with. A page knows its own address, and has none.
func PageAddress(s *ui.Shell) []ui.Item {
	if s.Platform.Address != "" {
		return nil
	}
	detail := s.Say("Where the game is on the web. Without it, a link is a code to paste into the game.")
	page := ui.Link(s.Say("Page address"), detail, func() { askPage(s) })
	page.Note = textfile.Printable(s.Library.Store.Settings().Page)
	return []ui.Item{page}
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
