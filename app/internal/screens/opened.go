package screens

import (
	"errors"
	"slices"
	"strconv"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

// This file opens what comes from outside, and lists what has been opened.

// Paste takes text from the clipboard: into the field on show, or else as a link or a file to open. It is never keys.
func (s *Shell) Paste(text string) {
	if s.Picture().Field != nil {
		s.Type(text)
		return
	}
	err := s.openData("", []byte(text))
	if err != nil {
		s.notifyError(pastedError(text, err))
	}
}

// pastedError gives a subject to an error from package links.
func pastedError(text string, err error) error {
	if links.In(text) {
		return lang.Errorf("Cannot open the link: %w", err)
	}
	return lang.Errorf("Cannot open the pasted text: %w", err)
}

// Drop takes a file that was dropped on the window: exported progress, or anything that a link can hold.
func (s *Shell) Drop(name string, data []byte) {
	if store.IsExport(data) && !s.isInMatch() {
		err := s.importProgress(name, data)
		if err != nil {
			s.notifyError(err)
		}
		return
	}
	err := s.openData(name, data)
	if err != nil {
		s.Notify(s.Say("Cannot open %s: %v", name, err))
		return
	}
	warning := textfile.Warning(data)
	if warning != nil {
		s.Notify(s.Say("%s: %v", name, warning))
	}
}

var errInMatch = lang.Errorf("leave the match first")

func (s *Shell) openData(name string, data []byte) error {
	if s.isInMatch() {
		return errInMatch
	}
	if len(data) > textfile.MaxBytes {
		return lang.Errorf("larger than the limit of %d MiB", textfile.MaxBytes>>20)
	}
	content, err := links.Open(name, data, s.library.EngineModes())
	if err != nil {
		return err
	}
	return s.Open(content)
}

// isInMatch reports whether leaving the screens on show would concede a game to somebody else.
func (s *Shell) isInMatch() bool {
	for _, open := range s.stack {
		if _, connected := open.(closer); connected {
			return true
		}
	}
	return false
}

// Open keeps some content in the menu, and shows it. Any game in play is saved first.
func (s *Shell) Open(content links.Content) error {
	content, keepErr := s.library.Keep(content, s.Language)
	s.toMainMenu()
	err := s.showContent(content)
	if keepErr != nil {
		s.Notify(s.Say("It is not kept in the menu: %v", keepErr))
	}
	return err
}

func (s *Shell) showContent(content links.Content) error {
	entry := s.library.EntryFor(content)
	switch content.Kind {
	case links.Levels:
		s.openCollection(entry)
	case links.Rules:
		s.open(s.rulesMenu(entry))
	case links.Challenge:
		s.open(s.challengeMenu(entry))
	case links.HandIn:
		return s.openReport(entry)
	case links.Replay:
		return s.Watch(content.Games[0])
	}
	return nil
}

// openCollection shows a collection's list and, over it, the first level that is not yet solved.
func (s *Shell) openCollection(entry *library.Entry) {
	s.openLevels(entry)
	number := s.library.LevelToPlay(entry)
	_, solved := entry.Best(s.library.Tops(), number)
	if !solved {
		s.playLevel(entry, entry.Setup(number))
	}
}

// rulesMenu stands before a game under opened rules, so that no clock starts unasked.
func (s *Shell) rulesMenu(entry *library.Entry) *menu {
	name := s.Translate(entry.Name)
	m := &menu{shell: s, title: entry.Origin.Title, subtitle: s.Say("Rules for %s", name)}
	m.build = func() []item {
		return []item{
			link(s.Say("Play"), s.Say("These rules have their own records."), func() { s.openMode(entry) }),
			s.linkItem(s.Say("Send these rules"), "", entry.Origin),
		}
	}
	return m
}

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
