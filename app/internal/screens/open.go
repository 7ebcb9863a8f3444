package screens

import (
	"errors"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
)

// This file opens what comes from outside.

// Paste takes text from the clipboard: into the field on show, or else as a link or a file to open. It is never keys.
func (s *Shell) Paste(text string) {
	if s.Picture().Field != nil {
		s.Type(text)
		return
	}
	err := s.openData("", []byte(text))
	if errors.Is(err, links.ErrUnknown) && isRoomLink(text) {
		err = s.offerRoom(strings.TrimSpace(text))
	}
	if err != nil {
		s.refuse(s.Explain(pastedError(text, err)))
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
			s.refuse(s.Explain(err))
		}
		return
	}
	err := s.openData(name, data)
	if err != nil {
		s.refuse(s.Say("Cannot open %s: %v", name, err))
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
	s.endRefusal()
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
