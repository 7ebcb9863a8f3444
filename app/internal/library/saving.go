package library

import (
	"puyo64/engine"
	"puyo64/internal/replay"
)

// autosaveTicks is how far a crash can set back a timed game that deals no pieces.
const autosaveTicks = 2 * engine.TicksPerSecond

// savePoint is how far a game had come when it was last saved.
type savePoint struct {
	tick, presses, score int
	outdated             bool // something has happened since that must be saved at once
}

var neverSaved = savePoint{tick: -1}

func (g *Game) progress() savePoint {
	return savePoint{tick: g.Session.Tick(), presses: len(g.Session.Presses()), score: g.Session.Score()}
}

// SaveSoon has the next Autosave save the game, as when a new piece has been dealt.
func (g *Game) SaveSoon() { g.saved.outdated = true }

// Autosave saves the game if enough has happened since it was last saved.
func (g *Game) Autosave() {
	now := g.progress()
	changed := now.presses != g.saved.presses || now.score != g.saved.score
	due := g.Session.Awaiting() || now.tick-g.saved.tick >= autosaveTicks
	if g.saved.outdated || changed && due {
		g.Save()
	}
}

// Save keeps the game to be continued or, if it is over, records it.
func (g *Game) Save() {
	savedBefore := g.saved.tick != neverSaved.tick // an undo can lead back to the start
	begun := g.Session.Tick() > 1 || g.Session.Status().Over() || savedBefore
	if !begun || g.saved == g.progress() {
		return
	}
	g.spendTry()
	g.saved = g.progress()
	g.Label.Date = g.library.Now()
	game := replay.Of(g.Session, g.Label)
	if game.Status.Over() {
		g.library.Store.Finish(game)
	} else {
		g.library.Store.Keep(game)
	}
}

// MarkAssisted marks the game as played with help, and saves it so that a crash cannot wipe the mark.
func (g *Game) MarkAssisted() {
	g.Label.Assisted = true
	g.SaveSoon()
	g.Save()
}
