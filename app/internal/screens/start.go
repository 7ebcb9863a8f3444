package screens

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/replay"
)

// openMode starts a game, or first asks for what it needs: its options, or whether to continue.
func (s *Shell) openMode(entry *library.Entry) {
	hasSaves := entry.Levels == nil && len(s.library.SavesOf(entry)) > 0
	switch {
	case entry.Daily:
		s.open(s.newCalendar(entry))
	case hasSaves || len(entry.Options) > 0:
		s.open(s.modeMenu(entry))
	default:
		s.openLevels(entry)
	}
}

// modeMenu offers a mode's saved games, a new one, and its options.
func (s *Shell) modeMenu(entry *library.Entry) *menu {
	m := &menu{shell: s, title: s.Translate(entry.Name), subtitle: s.Translate(entry.Summary)}
	m.build = func() []item {
		var items []item
		if entry.Levels == nil { // a level's save is in the list of levels
			for _, save := range s.library.SavesOf(entry) {
				items = append(items, s.savedGameItem(entry, save))
			}
		}
		items = append(items, s.newGameItem(entry, len(items) > 0))
		return append(items, s.optionItems(entry)...)
	}
	return m
}

// savedGameItem also says how a save differs from the mode's others.
func (s *Shell) savedGameItem(entry *library.Entry, save replay.Game) item {
	row := s.continueItem(save)
	options := s.describeOptions(entry, save.Setup.Options)
	if options != "" {
		row.Note = s.Say("%s · %s", options, row.Note)
	}
	return row
}

func (s *Shell) newGameItem(entry *library.Entry, besideSaves bool) item {
	if !besideSaves {
		return link(s.Say("Play"), "", func() { s.openLevels(entry) })
	}
	old, replaces := s.library.SaveFor(entry, entry.Setup(0))
	row := link(s.Say("New game"), s.Say("Your saved games are kept."), func() {
		game, err := s.library.Start(entry, entry.Setup(0))
		if err == nil && replaces {
			game.Replace(old.ID)
		}
		s.showNewOrNotify(game, err)
	})
	if replaces {
		summary := old.Summary()
		row.Note = s.Say("ends the saved game")
		row.Detail = s.Say("With your first move, the game saved at %s goes to Records as it stands.",
			s.resultWords(&summary))
	}
	return row
}

func (s *Shell) optionItems(entry *library.Entry) []item {
	var items []item
	for _, option := range entry.Options {
		i := max(slices.Index(option.Values, entry.Chosen[option.Name]), 0)
		value := option.Values[i]
		detail := s.Translate(option.Details[value])
		items = append(items, dial(s.Translate(option.Label), s.Translate(value), detail, func(step int) {
			s.library.Choose(entry, option.Name, option.Values[wrap(i, step, len(option.Values))])
		}))
	}
	return items
}

// Launch shows the game that a command line or an address asks for, at a level or else at 0. If
// that game is saved it goes on, paused, so that reloading a page loses nothing.
func (s *Shell) Launch(entry *library.Entry, level int) error {
	setup := entry.Setup(level)
	seed, fixed := s.library.LaunchSeed(entry)
	if fixed {
		setup.Seed = seed
		return s.playSeed(entry, setup)
	}
	save, saved := s.library.SaveFor(entry, setup)
	if saved {
		resumed := s.tryResume(entry, save, s.showPaused)
		if resumed {
			return nil
		}
	}
	return s.Start(entry, setup)
}

// playSeed goes on with the game that a setup deals, or starts it if it is not saved.
func (s *Shell) playSeed(entry *library.Entry, setup engine.Setup) error {
	save, saved := s.library.SaveOfSeed(entry, setup)
	if saved {
		resumed := s.tryResume(entry, save, s.showPaused)
		if resumed {
			return nil
		}
	}
	game, err := s.library.StartSeeded(entry, setup)
	if err == nil {
		s.showNew(game)
	}
	return err
}

// playLevel goes on with a level, or starts it if it is not saved.
func (s *Shell) playLevel(entry *library.Entry, setup engine.Setup) {
	save, saved := s.library.SaveFor(entry, setup)
	if saved {
		resumed := s.tryResume(entry, save, s.showLevel)
		if resumed {
			return
		}
	}
	s.startOrNotify(entry, setup)
}

// tryResume shows a save, and reports whether it did. One that was taken back to its start holds
// nothing, so it makes way for a new game. One that cannot go on is left, with a notice.
func (s *Shell) tryResume(entry *library.Entry, save replay.Game, show func(*library.Game)) bool {
	if save.Setup.Level > 0 && len(save.Presses) == 0 {
		s.library.Store.GiveUp(save.ID)
		return false
	}
	game, err := s.library.Resume(save.ID)
	if err != nil {
		s.notifyError(err)
		return false
	}
	game.Entry = entry // whose collection may be the player's own
	show(game)
	return true
}

// showLevel needs no pause for a level that waits for each move.
func (s *Shell) showLevel(game *library.Game) {
	if game.Session.Untimed() {
		s.show(s.newPlay(game))
	} else {
		s.showPaused(game)
	}
}

// Start shows a new game. It ends no saved one.
func (s *Shell) Start(entry *library.Entry, setup engine.Setup) error {
	game, err := s.library.Start(entry, setup)
	if err == nil {
		s.showNew(game)
	}
	return err
}

func (s *Shell) startOrNotify(entry *library.Entry, setup engine.Setup) {
	s.showNewOrNotify(s.library.Start(entry, setup))
}

func (s *Shell) showNewOrNotify(game *library.Game, err error) {
	if err != nil {
		s.notifyError(err)
		return
	}
	s.showNew(game)
}

func (s *Shell) showNew(game *library.Game) {
	s.show(s.newPlay(game))
	warning := game.Session.Warning()
	if !warning.IsZero() {
		s.Notify(s.Word(warning))
	}
}

// show puts a game above the place that Esc leads to: its list of levels if it was chosen from
// one, or else the main menu.
func (s *Shell) show(p *play) {
	list := slices.IndexFunc(s.stack, func(open screen) bool {
		levels, ok := open.(*levelList)
		return ok && levels.entry == p.game.Entry
	})
	s.replaceFrom(max(list, 0)+1, s.inspectIfAsked(p))
	s.findPar(s.top(), p.game.Entry, p.game.Session.Setup())
}
