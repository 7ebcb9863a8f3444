package screens

import (
	"errors"
	"time"

	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/internal/replay"
	"puyo64/view"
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
	row := s.continueItem(save)
	row.Note = row.Value
	if len(save.Result.Amounts) > 0 { // with its unit, since no heading says that it is a score
		row.Note = save.Result.Amounts[0].Words(s.Language)
	}
	row.Value = s.describeSave(save)
	if len(saves) > 1 {
		row.Detail = s.Say("Saved game %d of %d. %s", h.save+1, len(saves), row.Detail)
		row.Adjustable = true
		row.adjust = func(step int) { h.save = wrap(h.save, step, len(saves)) }
	}
	return []item{row}
}

// continueItem offers one save, with how far it has come and when.
func (s *Shell) continueItem(save replay.Game) item {
	summary := save.Summary()
	detail := s.Say("%s: %s, last played %s.",
		s.describeSave(save), s.resultWords(&summary), save.Date.Format("2006-01-02 15:04"))
	row := link(s.Say("Continue"), detail, func() { s.resume(save.ID) })
	row.Value = s.resultWords(&summary)
	row.Note = s.library.DateOf(&summary).Format(time.DateOnly)
	return row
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
	switch {
	case errors.Is(err, library.ErrOtherRules):
		s.offerToGiveUp(id, err)
	case err != nil:
		s.toMainMenu()
		s.notifyError(err)
	default:
		s.showPaused(game)
	}
}

func (s *Shell) showPaused(game *library.Game) {
	p := s.newPlay(game)
	if p.driver.Status() == components.Playing {
		p.pause()
	}
	s.show(p)
}

// offerToGiveUp says why a save cannot go on. The program that made it could still continue it,
// so only the player may end it.
func (s *Shell) offerToGiveUp(id string, cause error) {
	giveUp := func() {
		s.library.Store.GiveUp(id)
		s.toMainMenu()
	}
	s.ask(view.Dialog{Title: s.Say("Other rules"), Lines: []string{s.Explain(cause)}},
		answer{key: "g", label: s.Say("give it up"), then: giveUp})
}
