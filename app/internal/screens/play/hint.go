package play

import (
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// hinting is what a play screen knows of the hints about one move.
type hinting struct {
	advice    engine.Advice
	asked     int     // hints given so far
	pondering *ui.Job // nil unless the next one is being searched for
}

// offerHint warns first if a hint would mark the day's one try.
func (p *screen) offerHint() {
	s := p.shell
	if !p.Counts() || p.Mode().Hint == nil {
		p.hint()
		return
	}
	ui.Ask(s, view.Dialog{
		Title: s.Say("Take a hint?"),
		Lines: []string{s.Say("This is the day's one try. With a hint it is recorded and shared as played with help.")},
	}, ui.Answer{Key: engine.KeyEnter, Label: s.Say("take the hint"), Then: p.hint})
}

// hint gives a hint at once or, if it takes a search, when that is done. Meanwhile the keys work as ever.
func (p *screen) hint() {
	if p.Mode().Hint == nil || p.pondering != nil {
		return
	}
	var search func(keepGoing func() bool)
	if p.Mode().Ponder != nil {
		search = p.Mode().Ponder(p.Driver.World())
	}
	if search == nil {
		p.showHint()
		return
	}
	p.pondering = p.shell.StartJob(p, func(j *ui.Job) {
		search(j.KeepGoing)
		j.Post(func() {
			p.pondering = nil
			p.showHint()
		})
	})
}

// quickHint is how often a hint may ask whether to keep going, and still be worked out between two frames.
const quickHint = 80

// showHint gives a quick hint at once. It breaks off a slow one, and has that worked out on a copy of the world.
func (p *screen) showHint() {
	mode, w, asked := p.Mode(), p.Driver.World(), p.asked+1
	asks := 0
	isQuick := func() bool {
		asks++
		return asks <= quickHint
	}
	var advice engine.Advice
	var finished bool
	p.shell.Platform.Searches.Do(func() { advice, finished = mode.HintWhile(w, asked, isQuick) })
	if finished {
		p.advise(advice)
		return
	}
	copied, err := w.Copy()
	if err != nil { // nor can a search copy it, which leaves it little to do
		p.shell.Platform.Searches.Do(func() { advice = mode.Hint(w, asked) })
		p.advise(advice)
		return
	}
	p.pondering = p.shell.StartJob(p, func(j *ui.Job) {
		advice, _ := mode.HintWhile(copied, asked, j.KeepGoing) // a job that was called off posts nothing
		j.Post(func() {
			p.pondering = nil
			p.advise(advice)
		})
	})
}

func (p *screen) advise(advice engine.Advice) {
	if advice.Phrase.IsZero() && len(advice.Tiles) == 0 {
		return
	}
	p.advice = advice
	if !advice.Withheld {
		p.asked++
		p.NoteHelp(store.Hint)
	}
}

// forgetAdvice drops the hints about a move that is past. One that was never shown is no help.
func (p *screen) forgetAdvice() {
	if p.pondering != nil {
		p.pondering.Cancel()
	}
	p.hinting = hinting{}
}

func (p *screen) hintWords() string {
	if p.pondering != nil {
		return p.shell.Say("Thinking…")
	}
	return p.shell.Word(p.advice.Phrase)
}
