package screens

import (
	"errors"

	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/internal/replay"
)

// continueItems returns the item that offers the saved games, if there are any.
func (h *home) continueItems() []item {
	s := h.shell
	saves := s.library.Saves()
	if len(saves) == 0 {
		return nil
	}
	h.save = min(h.save, len(saves)-1)
	save := saves[h.save]
	row := link(s.Say("Continue"), s.Say("Go on from where you left off."), func() { s.resume(save.ID) })
	row.Value = s.describeSave(save)
	if len(saves) > 1 {
		row.Adjustable = true
		row.adjust = func(step int) { h.save = wrap(h.save, step, len(saves)) }
	}
	return []item{row}
}

func (s *Shell) describeSave(save replay.Game) string {
	name := s.Translate(s.library.Find(save.Mode).Name)
	switch {
	case save.Setup.Level > 0:
		return s.Say("%s %d", name, save.Setup.Level)
	case save.Setup.Text != "":
		return s.Say("%s, own rules", name)
	case save.Practice:
		return s.Say("%s practice", name)
	}
	return name
}

// resume shows a saved game, paused.
func (s *Shell) resume(id string) {
	game, err := s.library.Resume(id)
	if err != nil {
		s.toMainMenu()
		if !errors.Is(err, library.ErrSetAside) {
			s.notifyError(err)
		}
		return
	}
	p := s.newPlay(game)
	if p.driver.Status() == components.Playing {
		p.pause()
	}
	s.show(p)
}
