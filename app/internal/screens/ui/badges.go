package ui

import (
	"puyo64/engine"
	"puyo64/view"
)

// addTwistBadges gives a board a badge for each twist of its game, unless its mode has given some itself.
func addTwistBadges(s *Shell, session *engine.Session, w *engine.World, board *view.Board) {
	if len(board.Badges) > 0 {
		return
	}
	for _, id := range session.Setup().Twists {
		twist := w.Plugin(id)
		if twist != nil { // A system may have taken it out.
			name, text := s.Translate(twist.Name), s.Translate(twist.Summary)
			board.Badges = append(board.Badges, view.Badge{Picture: twist.Picture, Name: name, Text: text, Warning: twist.Hazard})
		}
	}
}
