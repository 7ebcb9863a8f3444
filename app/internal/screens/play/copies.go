package play

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// hoverCheck is how often a pointer that only passes over the board has the game's save looked at.
const hoverCheck = 200 * time.Millisecond

// catchUp takes up what another window has done with this game, so that the game never splits in two. It
// reports whether the screen now shows something other than the player's key was meant for. A game whose clock
// is running has the player's attention, so it is not looked at.
func (p *screen) catchUp() bool {
	s := p.shell
	hasSlid := p.owesCatchUp
	p.owesCatchUp = false
	if p.HasResult() || !p.paused && !p.IsUntimed() {
		return false
	}
	p.caughtUpAt = s.Now()
	further, hasEnded := p.CatchUp()
	switch {
	case further != nil:
		showResumed(s, further)
		s.Notify(s.Say("This game went on in another window. Here it is as it stands."))
	case hasEnded:
		if hasSlid { // which is the first move of the practice
			p.Touch()
		}
		s.Notify(s.Say("This game was ended in another window. From here on it is practice."))
	}
	return further != nil || hasEnded
}

// catchUpBefore is catchUp for a key. Sliding a piece commits the player to nothing, so it is shown first, and the
// save is read in the next Advance, before the slide can be written to it.
func (p *screen) catchUpBefore(intent input.Intent) bool {
	isSlide := (intent.Action == engine.Left || intent.Action == engine.Right) && p.Keys.Has(engine.Drop)
	p.owesCatchUp = isSlide && !p.paused && p.IsUntimed()
	return !p.owesCatchUp && p.catchUp()
}

// Point is part of [ui.Pointable].
func (p *screen) Point(board int, at view.Point, commit bool) {
	isDue := commit || p.shell.Now()-p.caughtUpAt >= hoverCheck
	if isDue && p.catchUp() {
		return
	}
	p.Game.Point(board, at, commit)
}
