package share

import (
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/textfile"
	"puyo64/view"
)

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
	text, err := s.Library.Store.Document(document.Mode.ID, document.File)
	a := arrival{name: document.File, data: []byte(text)}
	if err != nil {
		refuse(s, a.refusal(intake.Item{}, err))
		return
	}
	from := s.Top()
	refuse(s, sortThen(s, s.Library.ModesFor(document), a, func(item intake.Item) error {
		switch {
		case s.Top() != from: // It was slow to read, and the player has gone on.
			return nil
		case item.Content.Kind == links.Levels:
			return s.Try(to.Levels{Entry: s.Library.EntryFor(item.Content)})
		case item.Kind == intake.Content, item.Kind == intake.List:
			return show(s, item)
		}
		return Open(s, item, document.File, false)
	}))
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
