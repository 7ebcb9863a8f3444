package screens

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// enterMode opens a mode, after telling a player who is new to it how it differs.
// Under the player's own rules the briefing might not be true, so it is left for another time.
func (s *Shell) enterMode(entry *library.Entry) {
	introduction := "briefing " + entry.ID
	known := s.library.Store.Settings().HasSeen(introduction) || s.hasPlayed(entry)
	if known || len(entry.Briefing) == 0 || entry.Rules != "" {
		s.openMode(entry)
		return
	}
	dialog := view.Dialog{Title: s.Translate(entry.Name)}
	for _, line := range entry.Briefing {
		dialog.Lines = append(dialog.Lines, s.Translate(line))
	}
	s.ask(dialog, answer{key: engine.KeyEnter, label: s.Say("start"), then: func() {
		s.library.Store.See(introduction)
		s.openMode(entry)
	}})
}

func (s *Shell) hasPlayed(entry *library.Entry) bool {
	best := s.library.Store.Records().Best
	return slices.ContainsFunc(best, func(game store.Entry) bool { return game.Mode == entry.ID })
}
