package modes

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// Enter opens a mode, after its briefing. A ladder is shown at once, and gives the briefing before a game.
func Enter(s *ui.Shell, entry *library.Entry) {
	_, hasLadder := s.Library.LadderOf(entry)
	if hasLadder && entry.Levels == nil && !entry.Daily {
		s.Open(newLadder(s, entry))
		return
	}
	brief(s, entry, func() { openMode(s, entry) })
}

// brief tells a player who is new to a mode how it differs, and then goes on.
// Under the player's own rules the briefing might not be true, so it is left for another time.
func brief(s *ui.Shell, entry *library.Entry, then func()) {
	introduction := "briefing " + entry.ID
	known := s.Library.Store.Settings().HasSeen(introduction) || s.Library.HasPlayed(entry)
	if known || len(entry.Briefing) == 0 || entry.Rules != "" {
		then()
		return
	}
	dialog := view.Dialog{Title: s.Translate(entry.Name)}
	for _, line := range entry.Briefing {
		dialog.Lines = append(dialog.Lines, s.Translate(line))
	}
	ui.Ask(s, dialog, ui.Answer{Key: engine.KeyEnter, Label: s.Say("start"), Then: func() {
		s.Library.Store.See(introduction)
		then()
	}})
}
