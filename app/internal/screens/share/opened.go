package share

import (
	"errors"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

// AskLink shows a field for a link, and opens what it is given.
func AskLink(s *ui.Shell) {
	ui.AskText(s, ui.TextRequest{
		Title:     s.Say("Open a link"),
		Lines:     []string{s.Say("Paste the link or its code.")},
		MaxLength: links.MaxChars,
		Accept:    func(text string) error { return openTyped(s, text) },
	})
}

func openTyped(s *ui.Shell, text string) error {
	content, err := links.Decode(text, s.Library.EngineModes())
	if errors.Is(err, links.ErrNoLink) && isRoomLink(text) {
		return s.Try(to.Room{Link: text})
	}
	if errors.Is(err, links.ErrNoLink) {
		return lang.Errorf("That is no link to this game.")
	}
	if err != nil {
		return pastedError(text, err)
	}
	return OpenContent(s, content)
}

const removeKey engine.Key = "x"

// openedList is the menu of the documents.
type openedList struct {
	ui.Menu
	documents []library.Document
}

// OpenList shows the list of all that the player has opened.
func OpenList(s *ui.Shell) {
	l := &openedList{}
	l.Menu = ui.Menu{Shell: s, Title: s.Say("Opened"), Build: l.buildItems, Decorate: l.addHint}
	s.Open(l)
}

func (l *openedList) buildItems() []ui.Item {
	s := l.Shell
	l.documents = s.Library.Documents()
	var items []ui.Item
	for _, document := range l.documents {
		row := ui.Link(textfile.Printable(document.Title()), "", func() { OpenDocument(s, document) })
		row.Value = s.Translate(document.Mode.Name)
		items = append(items, row)
	}
	return append(items, offer.OpenLink(s))
}

// OpenDocument shows something that the player has opened or made before.
func OpenDocument(s *ui.Shell, document library.Document) {
	content, err := s.Library.Read(document)
	switch {
	case err == nil && content.Kind == links.Levels:
		s.Go(to.Levels{Entry: s.Library.EntryFor(content)})
	case err == nil:
		err = showContent(s, content)
	}
	if err != nil {
		s.Notify(s.Say("Cannot open %s: %v", document.File, err))
	}
}

func (l *openedList) addHint(picture *view.Screen) {
	if l.Selected < len(l.documents) {
		hint := l.Shell.KeyHint(removeKey, l.Shell.Say("remove"))
		hint.Role = view.CostlyKey
		picture.Keys = ui.BeforeLast(picture.Keys, hint)
	}
}

func (l *openedList) Act(intent input.Intent) {
	if intent.Key != removeKey || l.Selected >= len(l.documents) {
		l.Menu.Act(intent)
		return
	}
	s, document := l.Shell, l.documents[l.Selected]
	remove := func() {
		s.Library.Store.RemoveDocument(document.Mode.ID, document.File)
		l.Rebuild()
	}
	dialog := view.Dialog{
		Title: s.Say("Remove %s?", textfile.Printable(document.Title())),
		Lines: []string{s.Say("Its file is deleted. Your records stay.")},
	}
	ui.Ask(s, dialog, ui.Answer{Key: "y", Label: s.Say("remove"), Then: remove})
}
