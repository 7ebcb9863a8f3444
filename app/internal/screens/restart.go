package screens

import "puyo64/engine"

// canUndoRestart reports whether Restart needs no question, because Undo takes it back.
func (p *play) canUndoRestart() bool {
	return p.mode().Levels != nil && p.isUntimed() && p.keys.Has(engine.Undo)
}

// restart goes back to a level's start, or gives up the game for a new one.
func (p *play) restart() {
	s := p.shell
	if p.canUndoRestart() && !p.hasResult() {
		p.rewind()
		return
	}
	p.game.GiveUp()
	entry, setup := p.game.Entry, p.game.Session.Setup()
	if p.game.RestartsWithItsSeed() {
		s.showNewOrNotify(s.library.StartSeeded(entry, setup))
		return
	}
	s.startOrNotify(entry, setup)
}

func (p *play) rewind() {
	s := p.shell
	if p.paused {
		p.resume()
	}
	p.game.Rewind()
	p.driver.Rewound(s.now)
	p.driver.Start(s.now)
	p.forgetAdvice()
	s.newScene()
	s.newCut()
}
