package modes

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// Enter opens a mode, after telling a player who is new to it how it differs.
// Under the player's own rules the briefing might not be true, so it is left for another time.
func Enter(s *ui.Shell, entry *library.Entry) {
	introduction := "briefing " + entry.ID
	known := s.Library.Store.Settings().HasSeen(introduction) || s.Library.HasPlayed(entry)
	if known || len(entry.Briefing) == 0 || entry.Rules != "" {
		openMode(s, entry)
		return
	}
	dialog := view.Dialog{Title: s.Translate(entry.Name)}
	for _, line := range entry.Briefing {
		dialog.Lines = append(dialog.Lines, s.Translate(line))
	}
	ui.Ask(s, dialog, ui.Answer{Key: engine.KeyEnter, Label: s.Say("start"), Then: func() {
		s.Library.Store.See(introduction)
		openMode(s, entry)
	}})
}
