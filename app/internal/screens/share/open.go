package share

import (
	"cmp"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/lang"
)

// keepAndShow keeps content or a list in the menu, and shows it. During a match it is only kept.
func keepAndShow(s *ui.Shell, item intake.Item) error {
	var keepErr error
	if item.Kind == intake.List {
		s.Library.KeepList(item, s.Language)
	} else {
		item.Content, keepErr = s.Library.Keep(item.Content, s.Language)
	}
	if isInMatch(s) {
		return cmp.Or(keepErr, lang.Errorf("It waits under Opened, for when you leave the match."))
	}
	s.EndRefusal()
	s.Go(to.Home{})
	err := show(s, item)
	if keepErr != nil {
		s.Notify(s.Say("It is not kept in the menu: %v", keepErr))
	}
	return err
}

func show(s *ui.Shell, item intake.Item) error {
	if item.Kind == intake.List {
		s.Open(listScreen(s, item))
		return nil
	}
	return showContent(s, item.Content)
}

func showContent(s *ui.Shell, content links.Content) error {
	entry := s.Library.EntryFor(content)
	switch content.Kind {
	case links.Levels:
		openCollection(s, entry)
	case links.Rules:
		s.Open(newRulesMenu(s, entry))
	case links.Challenge:
		s.Open(challengeMenu(s, entry))
	case links.HandIn:
		return openHandIn(s, entry)
	case links.Replay:
		return s.Try(to.Replay{Game: content.Games[0]})
	}
	return nil
}

// openCollection shows a collection's list and, over it, the first level that is not yet solved.
// Where pupils take turns, it first asks who has come.
func openCollection(s *ui.Shell, entry *library.Entry) {
	if s.Library.MayBeAnotherPupil(entry) {
		offer.AskWhoPlays(s, func() { playCollection(s, entry) })
		return
	}
	playCollection(s, entry)
}

func playCollection(s *ui.Shell, entry *library.Entry) {
	s.Go(to.Levels{Entry: entry})
	number := s.Library.LevelToPlay(entry)
	_, solved := entry.Best(s.Library.Tops(), number)
	if !solved {
		s.Go(to.Level{Entry: entry, Setup: entry.Setup(number)})
	}
}
