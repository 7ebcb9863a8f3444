package share

import (
	"errors"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/links"
	"puyo64/internal/online"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
)

// This file opens what comes from outside.

// Paste takes text from the clipboard: into the field on show, or else as a link or a file to open. It is never keys.
func Paste(s *ui.Shell, text string) {
	if s.Picture().Field != nil {
		s.Type(text)
		return
	}
	err := openData(s, "", []byte(text))
	if errors.Is(err, links.ErrUnknown) && isRoomLink(text) {
		err = s.Try(to.RoomOffer{Link: strings.TrimSpace(text)})
	}
	if err != nil {
		s.Refuse(s.Explain(pastedError(text, err)))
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
func Drop(s *ui.Shell, name string, data []byte) {
	if store.IsExport(data) && !isInMatch(s) {
		err := s.Try(to.Import{Name: name, Data: data})
		if err != nil {
			s.Refuse(s.Explain(err))
		}
		return
	}
	err := openData(s, name, data)
	if err != nil {
		s.Refuse(s.Say("Cannot open %s: %v", name, err))
		return
	}
	warning := textfile.Warning(data)
	if warning != nil {
		s.Notify(s.Say("%s: %v", name, warning))
	}
}

var errInMatch = lang.Errorf("leave the match first")

func openData(s *ui.Shell, name string, data []byte) error {
	if isInMatch(s) {
		return errInMatch
	}
	if len(data) > textfile.MaxBytes {
		return lang.Errorf("larger than the limit of %d MiB", textfile.MaxBytes>>20)
	}
	content, err := links.Open(name, data, s.Library.EngineModes())
	if err != nil {
		return err
	}
	return OpenContent(s, content)
}

// isInMatch reports whether leaving the screens on show would concede a game to somebody else.
func isInMatch(s *ui.Shell) bool {
	for _, open := range s.Screens() {
		if _, connected := open.(ui.Closer); connected {
			return true
		}
	}
	return false
}

// Open keeps some content in the menu, and shows it. Any game in play is saved first.
func OpenContent(s *ui.Shell, content links.Content) error {
	s.EndRefusal()
	content, keepErr := s.Library.Keep(content, s.Language)
	s.Go(to.Home{})
	err := showContent(s, content)
	if keepErr != nil {
		s.Notify(s.Say("It is not kept in the menu: %v", keepErr))
	}
	return err
}

func showContent(s *ui.Shell, content links.Content) error {
	entry := s.Library.EntryFor(content)
	switch content.Kind {
	case links.Levels:
		openCollection(s, entry)
	case links.Rules:
		s.Open(rulesMenu(s, entry))
	case links.Challenge:
		s.Open(challengeMenu(s, entry))
	case links.HandIn:
		return openReport(s, entry)
	case links.Replay:
		return s.Try(to.Replay{Game: content.Games[0]})
	}
	return nil
}

// openCollection shows a collection's list and, over it, the first level that is not yet solved.
func openCollection(s *ui.Shell, entry *library.Entry) {
	s.Go(to.Levels{Entry: entry})
	number := s.Library.LevelToPlay(entry)
	_, solved := entry.Best(s.Library.Tops(), number)
	if !solved {
		s.Go(to.Level{Entry: entry, Setup: entry.Setup(number)})
	}
}

// rulesMenu stands before a game under opened rules, so that no clock starts unasked.
func rulesMenu(s *ui.Shell, entry *library.Entry) *ui.Menu {
	name := s.Translate(entry.Name)
	m := &ui.Menu{Shell: s, Title: entry.Origin.Title, Subtitle: s.Say("Rules for %s", name)}
	m.Build = func() []ui.Item {
		return []ui.Item{
			ui.Link(s.Say("Play"), s.Say("These rules have their own records."), func() { s.Go(to.Mode{Entry: entry}) }),
			linkItem(s, s.Say("Send these rules"), "", entry.Origin),
		}
	}
	return m
}

func isRoomLink(text string) bool {
	_, err := online.ParseRoom(text, "")
	return err == nil && len(text) <= online.MaxLinkLength
}
