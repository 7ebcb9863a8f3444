package play

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/pool"
	"puyo64/internal/store"
)

// Launch shows the game that a command line or an address asks for, at a level or else at 0. If
// that game is saved it goes on, paused, so that reloading a page loses nothing.
func Launch(s *ui.Shell, entry *library.Entry, level int) error {
	setup := entry.Setup(level)
	err := s.Library.CheckUnlocked(entry, setup)
	if err != nil {
		return err
	}
	seed, fixed := s.Library.LaunchSeed(entry)
	if fixed {
		setup.Seed = seed
		return Seeded(s, entry, setup)
	}
	save, saved := s.Library.SaveFor(entry, setup)
	if saved && tryResume(s, entry, save, showPaused) {
		return nil
	}
	return Start(s, entry, setup, "")
}

// Seeded goes on with the game that a setup deals, or starts it if it is not saved.
func Seeded(s *ui.Shell, entry *library.Entry, setup engine.Setup) error {
	save, saved := s.Library.SaveOfSeed(entry, setup)
	if saved && tryResume(s, entry, save, showPaused) {
		return nil
	}
	game, err := begin(s, func() (*library.Game, error) { return s.Library.StartSeeded(entry, setup) })
	if err == nil {
		showNew(s, game)
	}
	return err
}

// Level goes on with a level, or starts it if it is not saved.
func Level(s *ui.Shell, entry *library.Entry, setup engine.Setup) {
	save, saved := s.Library.SaveFor(entry, setup)
	if saved && tryResume(s, entry, save, showResumed) {
		return
	}
	s.Go(to.NewGame{Entry: entry, Setup: setup})
}

// Start shows a new game. With its first move it ends the saved game of the ID replaces, if there is one.
func Start(s *ui.Shell, entry *library.Entry, setup engine.Setup, replaces string) error {
	game, err := begin(s, func() (*library.Game, error) { return s.Library.Start(entry, setup) })
	if err != nil {
		return err
	}
	if replaces != "" {
		game.Replace(replaces)
	}
	showNew(s, game)
	return nil
}

// begin opens a game and takes its first picture in the pool of searches, since a level may search for its par.
func begin(s *ui.Shell, open func() (*library.Game, error)) (*library.Game, error) {
	return pool.Call(s.Platform.Searches, func() (*library.Game, error) {
		game, err := open()
		if err == nil {
			ui.Look(s, &game.Entry.Mode, game.Session, nil)
		}
		return game, err
	})
}

func showNew(s *ui.Shell, game *library.Game) {
	show(s, newScreen(s, game))
	warning := game.Session.Warning()
	if !warning.IsZero() {
		s.Refuse(s.Word(warning)) // It is of this game alone, so it must go when something else is opened.
	}
}

// show puts a game above the place that Esc leads to: its list of levels if it was chosen from
// one, or else the main menu.
func show(s *ui.Shell, p *screen) {
	list := slices.IndexFunc(s.Screens(), func(open ui.Screen) bool {
		levels, ok := open.(LevelList)
		return ok && levels.Lists(p.Entry)
	})
	below := s.Screens()[max(list, 0)]
	if !p.inspectAbove(below) {
		s.BackTo(below, p)
	}
	FindPar(s, s.Top(), p.Entry, p.Session.Setup())
}

// inspectAbove shows the inspector in the game's place under --inspect, and reports whether it did.
func (p *screen) inspectAbove(below ui.Screen) bool {
	s := p.shell
	if !s.Platform.Inspects || p.Driver.HasRemote() { // the other side cannot be stopped
		return false
	}
	stepper, err := p.Driver.Stepper(*p.Mode(), s.Ticked)
	if err != nil {
		s.NotifyError(err)
		return false
	}
	s.BackTo(below)
	offer.Help(s, p.Entry, p.Session.Setup(), store.TakeOver, func() { // it keeps nothing, and can step back
		s.Go(to.Inspector{Mode: p.Mode(), Keys: p.Keys, Stepper: stepper})
	})
	return true
}

// TakeOver makes a replay the player's game, from where it has been played to.
func TakeOver(s *ui.Shell, entry *library.Entry, session *engine.Session) {
	offer.Help(s, entry, session.Setup(), store.TakeOver, func() {
		p := newScreen(s, s.Library.TakeOver(entry, session))
		show(s, p)
		if p.Driver.IsRunning() {
			p.countDown()
		}
	})
}
