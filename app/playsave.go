package app

import (
	"puyo64/engine"
	"puyo64/internal/replay"
)

// autosaveTicks is how far a crash can set back a timed game that deals no pieces.
const autosaveTicks = 2 * engine.TicksPerSecond

// savePoint is how far the game had come when it was last saved.
type savePoint struct {
	tick, presses, score int
	urgent               bool // a new piece has been dealt since
}

func (p *play) progress() savePoint {
	return savePoint{tick: p.session.Tick(), presses: len(p.session.Presses()), score: p.session.Score()}
}

func (p *play) autosave() {
	now := p.progress()
	changed := now.presses != p.saved.presses || now.score != p.saved.score
	if p.saved.urgent || changed && (p.session.Awaiting() || now.tick-p.saved.tick >= autosaveTicks) {
		p.save()
	}
}

// save keeps the game to be continued or, if it is over, records it.
func (p *play) save() {
	begun := p.session.Tick() > 1 || p.session.Status().Over() || p.saved.tick >= 0 // undo can lead back to the start
	if !begun || p.stepping || p.saved == p.progress() {
		return
	}
	if p.game.Daily && !p.label.Practice {
		p.app.store.Try(p.game.ID, p.session.Setup().Seed)
	}
	p.saved, p.label.Date = p.progress(), p.app.config.Now()
	game := replay.Of(p.session, p.label)
	if !game.Status.Over() {
		p.app.store.Keep(game)
		return
	}
	p.app.store.Finish(game)
	if game.Result.Share != "" {
		p.app.share = game.Result.Share
	}
}

// assist marks the game, at once: a crash must not wipe the mark.
func (p *play) assist() {
	p.label.Assisted, p.saved.urgent = true, true
	p.save()
}
