package screens

import (
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/view"
)

// takeOver makes a replay the player's game, from where it has been played to.
func (s *Shell) takeOver(entry *library.Entry, session *engine.Session) {
	p := s.newPlay(s.library.TakeOver(entry, session))
	s.show(p)
	if p.driver.IsRunning() {
		p.countDown()
	}
}

func (v *viewer) entry() *library.Entry { return v.shell.library.Find(v.game.Mode) }

func (v *viewer) takeOver() {
	session := v.playback.Session()
	if session.Status().Over() {
		v.shell.Notify(v.shell.Say("The game is over here. Go back to a move to take it over."))
		return
	}
	v.shell.takeOver(v.entry(), session)
}

func (v *viewer) review() {
	if v.entry().Coach() != nil {
		v.playback.Paused = true
		v.shell.openReview(v.game, v.game.Seat)
	}
}

// practiceHints are the keys that lead from watching a game to learning from it.
func (v *viewer) practiceHints() []view.KeyHint {
	s := v.shell
	return append(s.reviewHint(v.entry()), s.keyHint(takeOverKey, s.Say("take over")))
}
