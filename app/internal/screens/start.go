package screens

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/engine"
)

// openMode starts a game, or first asks for what it needs.
func (s *Shell) openMode(entry *library.Entry) {
	save, waiting := s.library.WaitingTry(entry)
	switch {
	case waiting:
		s.resume(save.ID)
	case len(entry.Options) > 0:
		s.open(s.optionsMenu(entry))
	default:
		s.openLevels(entry)
	}
}

func (s *Shell) optionsMenu(entry *library.Entry) *menu {
	m := &menu{shell: s, title: s.Translate(entry.Name), subtitle: s.Translate(entry.Summary)}
	m.build = func() []item {
		items := []item{link(s.Say("Play"), "", func() { s.openLevels(entry) })}
		for _, option := range entry.Options {
			items = append(items, s.optionItem(entry, option))
		}
		return items
	}
	return m
}

func (s *Shell) optionItem(entry *library.Entry, option engine.Option) item {
	i := max(slices.Index(option.Values, entry.Chosen[option.Name]), 0)
	return dial(s.Translate(option.Label), s.Translate(option.Values[i]), "", func(step int) {
		entry.Chosen[option.Name] = option.Values[wrap(i, step, len(option.Values))]
	})
}

// Start shows a new game.
func (s *Shell) Start(entry *library.Entry, setup engine.Setup) error {
	game, err := s.library.Start(entry, setup)
	if err != nil {
		return err
	}
	s.show(s.newPlay(game))
	warning := game.Session.Warning()
	if !warning.IsZero() {
		s.Notify(s.Word(warning))
	}
	return nil
}

func (s *Shell) startOrNotify(entry *library.Entry, setup engine.Setup) {
	err := s.Start(entry, setup)
	if err != nil {
		s.notifyError(err)
	}
}

// show puts a game above the place that Esc leads to: its list of levels if it was chosen from
// one, or else the main menu.
func (s *Shell) show(p *play) {
	list := slices.IndexFunc(s.stack, func(open screen) bool {
		levels, ok := open.(*levelList)
		return ok && levels.entry == p.game.Entry
	})
	s.replaceFrom(max(list, 0)+1, p)
}
