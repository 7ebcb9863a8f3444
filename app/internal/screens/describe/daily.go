package describe

import "puyo64/app/internal/screens/ui"

// NextDaily says when the next day's pairs come, by the player's own clock. A server does not know the clock of a
// player at another machine.
func NextDaily(s *ui.Shell) string {
	next := s.Library.Today().Plus(1)
	if s.Platform.IsRemote {
		return s.Say("New pairs at %s", next.Format("15:04 MST"))
	}
	return s.Say("New pairs at %s", next.In(s.Library.Now().Location()).Format("15:04"))
}
