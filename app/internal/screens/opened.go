package screens

import (
	"errors"
	"slices"
	"strconv"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

// openedItem leads to what has been opened or, until there is any, asks for a link.
func (s *Shell) openedItem() item {
	count := len(s.library.Documents())
	if count == 0 {
		return s.openLinkItem()
	}
	row := link(s.Say("Opened"), s.Say("Levels, rules, challenges and replays from links and files."), s.openOpened)
	row.Value = strconv.Itoa(count)
	return row
}

// listsOpened reports whether this is the group that holds what has been opened: the first with levels to send.
func (s *Shell) listsOpened(g group) bool {
	first := slices.IndexFunc(s.library.Modes, (*library.Entry).TakesLevels)
	return g.name != "" && first >= 0 && slices.Contains(g.modes, s.library.Modes[first])
}

// openedItems are for the main menu of a program with no such group, once it has opened something.
func (s *Shell) openedItems() []item {
	if slices.ContainsFunc(s.groups(), s.listsOpened) || len(s.library.Documents()) == 0 {
		return nil
	}
	return []item{s.openedItem()}
}

// openLinkItem asks for a link in a field, which is where a phone lets one paste.
func (s *Shell) openLinkItem() item {
	return link(s.Say("Open a link"), s.Say("Or paste one at any time."), func() {
		s.askText(textRequest{
			title:     s.Say("Open a link"),
			lines:     []string{s.Say("Paste the link or its code.")},
			maxLength: links.MaxChars,
			accept:    s.openTyped,
		})
	})
}

func (s *Shell) openTyped(text string) error {
	content, err := links.Decode(text, s.library.EngineModes())
	if errors.Is(err, links.ErrNoLink) && isRoomLink(text) {
		return s.Join(text)
	}
	if errors.Is(err, links.ErrNoLink) {
		return lang.Errorf("That is no link to this game.")
	}
	if err != nil {
		return pastedError(text, err)
	}
	return s.Open(content)
}

const removeKey engine.Key = "x"

// openedList is the menu of the documents.
type openedList struct {
	menu
	documents []library.Document
}

func (s *Shell) openOpened() {
	l := &openedList{}
	l.menu = menu{shell: s, title: s.Say("Opened"), build: l.buildItems, decorate: l.addHint}
	s.open(l)
}

func (l *openedList) buildItems() []item {
	s := l.shell
	l.documents = s.library.Documents()
	var items []item
	for _, document := range l.documents {
		row := link(textfile.Printable(document.Title()), "", func() { s.openDocument(document) })
		row.Value = s.Translate(document.Mode.Name)
		items = append(items, row)
	}
	return append(items, s.openLinkItem())
}

func (s *Shell) openDocument(document library.Document) {
	content, err := s.library.Read(document)
	switch {
	case err == nil && content.Kind == links.Levels:
		s.openLevels(s.library.EntryFor(content))
	case err == nil:
		err = s.showContent(content)
	}
	if err != nil {
		s.Notify(s.Say("Cannot open %s: %v", document.File, err))
	}
}

func (l *openedList) addHint(picture *view.Screen) {
	if l.selected < len(l.documents) {
		hint := l.shell.keyHint(removeKey, l.shell.Say("remove"))
		hint.Role = view.CostlyKey
		picture.Keys = beforeLast(picture.Keys, hint)
	}
}

func (l *openedList) act(intent input.Intent) {
	if intent.Key != removeKey || l.selected >= len(l.documents) {
		l.menu.act(intent)
		return
	}
	s, document := l.shell, l.documents[l.selected]
	remove := func() {
		s.library.Store.RemoveDocument(document.Mode.ID, document.File)
		l.rebuild()
	}
	dialog := view.Dialog{
		Title: s.Say("Remove %s?", textfile.Printable(document.Title())),
		Lines: []string{s.Say("Its file is deleted. Your records stay.")},
	}
	s.ask(dialog, answer{key: "y", label: s.Say("remove"), then: remove})
}
