package screens

import (
	"puyo64/app/internal/library"
	"puyo64/engine"
)

// takeOver makes a replay the player's game, from where it has been played to.
func (s *Shell) takeOver(entry *library.Entry, session *engine.Session) {
	p := s.newPlay(s.library.TakeOver(entry, session))
	s.show(p)
	if p.driver.IsRunning() {
		p.countDown()
	}
}
