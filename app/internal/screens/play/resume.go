package play

import (
	"errors"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/internal/replay"
	"puyo64/view"
)

// Resume shows a saved game, paused.
func Resume(s *ui.Shell, id string) {
	game, err := resume(s, id)
	switch {
	case errors.Is(err, library.ErrOtherRules):
		offerToGiveUp(s, id, err)
	case err != nil:
		s.Go(to.Home{})
		s.NotifyError(err)
	default:
		showPaused(s, game)
	}
}

// resume is [begin] for a save. The library plays it again in turns, since it may be hours long.
func resume(s *ui.Shell, id string) (*library.Game, error) {
	game, err := s.Library.Resume(id)
	return begin(s, func() (*library.Game, error) { return game, err })
}

func showPaused(s *ui.Shell, game *library.Game) {
	p := newScreen(s, game)
	if p.Driver.Status() == components.Playing {
		p.pause()
	}
	show(s, p)
}

// offerToGiveUp says why a save cannot go on. The program that made it could still continue it,
// so only the player may end it.
func offerToGiveUp(s *ui.Shell, id string, cause error) {
	giveUp := func() {
		s.Library.Store.GiveUp(id)
		s.Go(to.Home{})
	}
	ui.Ask(s, view.Dialog{Title: s.Say("Other rules"), Lines: []string{s.Explain(cause)}},
		ui.Answer{Key: "g", Label: s.Say("give it up"), Then: giveUp})
}

// tryResume shows a save, and reports whether it did. One that was taken back to its start holds
// nothing, so it makes way for a new game. One that cannot go on is left, with a notice.
func tryResume(s *ui.Shell, entry *library.Entry, save replay.Game, show func(*ui.Shell, *library.Game)) bool {
	if save.Setup.Level > 0 && len(save.Presses) == 0 {
		s.Library.Store.GiveUp(save.ID)
		return false
	}
	game, err := resume(s, save.ID)
	if err != nil {
		s.NotifyError(err)
		return false
	}
	game.Entry = entry // whose collection may be the player's own
	show(s, game)
	return true
}

// showResumed shows a game that goes on from a save. It is paused, unless it waits for each move anyway.
func showResumed(s *ui.Shell, game *library.Game) {
	if game.Session.Untimed() {
		show(s, newScreen(s, game))
	} else {
		showPaused(s, game)
	}
}
