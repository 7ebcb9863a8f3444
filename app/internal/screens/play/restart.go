package play

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/engine"
)

// canUndoRestart reports whether Restart needs no question, because Undo takes it back.
func (p *screen) canUndoRestart() bool {
	return p.Mode().Levels != nil && p.IsUntimed() && p.Keys.Has(engine.Undo)
}

// restart goes back to a level's start, or gives up the game for a new one.
func (p *screen) restart() {
	s := p.shell
	if p.canUndoRestart() && !p.HasResult() {
		p.rewind()
		return
	}
	p.GiveUp()
	entry, setup := p.Entry, p.Session.Setup()
	if !p.RestartsWithItsSeed() {
		s.Go(to.NewGame{Entry: entry, Setup: setup})
		return
	}
	game, err := begin(s, func() (*library.Game, error) { return s.Library.StartSeeded(entry, setup) })
	if err != nil {
		s.NotifyError(err)
		return
	}
	showNew(s, game)
}

func (p *screen) rewind() {
	s := p.shell
	if p.paused {
		p.resume()
	}
	p.Rewind()
	p.Driver.Rewound(s.Now())
	p.Driver.Start(s.Now())
	p.forgetAdvice()
	s.NewScene()
	s.NewCut()
}
