package screens

import (
	"puyo64/engine"
	"puyo64/view"
)

// hinting is what a play screen knows of the hints about one move.
type hinting struct {
	advice    engine.Advice
	asked     int  // hints given so far
	pondering *job // nil unless the next one is being searched for
}

// offerHint warns first if a hint would mark the day's one try.
func (p *play) offerHint() {
	s := p.shell
	if !p.game.Counts() || p.mode().Hint == nil {
		p.hint()
		return
	}
	s.ask(view.Dialog{
		Title: s.Say("Take a hint?"),
		Lines: []string{s.Say("This is the day's one try. With a hint it is recorded and shared as played with help.")},
	}, answer{key: engine.KeyEnter, label: s.Say("take the hint"), then: p.hint})
}

// hint gives a hint at once or, if it takes a search, when that is done. Meanwhile the keys work as ever.
func (p *play) hint() {
	if p.mode().Hint == nil || p.pondering != nil {
		return
	}
	var search func(goOn func() bool)
	if p.mode().Ponder != nil {
		search = p.mode().Ponder(p.driver.World())
	}
	if search == nil {
		p.showHint()
		return
	}
	p.pondering = p.shell.startJob(p, func(j *job) {
		search(j.yield)
		j.post(func() {
			p.pondering = nil
			p.showHint()
		})
	})
}

func (p *play) showHint() {
	advice := p.mode().Hint(p.driver.World(), p.asked+1)
	if advice.Words(p.shell.Language) != "" || len(advice.Tiles) > 0 {
		p.advice = advice
		p.asked++
		p.game.MarkAssisted()
	}
}

// forgetAdvice drops the hints about a move that is past. One that was never shown is no help.
func (p *play) forgetAdvice() {
	if p.pondering != nil {
		p.pondering.cancel()
	}
	p.hinting = hinting{}
}

func (p *play) hintWords() string {
	if p.pondering != nil {
		return p.shell.Say("Thinking…")
	}
	return p.advice.Words(p.shell.Language)
}
