package app

import (
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/view"
)

// play is the screen of a game in progress, with its pause and its results.
type play struct {
	app     *App
	game    *shelved
	session *engine.Session
	label   replay.Label
	keys    keymap
	seats   []seat
	rival   engine.Pilot
	pace    pacer

	paused    bool
	pausedAt  time.Duration
	stoppedAt time.Duration // when the status last left Playing
	stepping  bool          // stays set if a system panics, so that half a tick is never saved
	saved     savePoint
	table     store.Table
	tops      store.Tops // before this game
	hints     []view.KeyHint
	advice    engine.Advice
	asked     int
	boards    []view.Board
}

func (a *App) newPlay(game *shelved, session *engine.Session, label replay.Label) *play {
	p := &play{app: a, game: game, session: session, label: label, keys: a.keymap(game.Controls), saved: savePoint{tick: -1}}
	if game.Duel != nil {
		if game.Duel.Rival != nil {
			p.rival = game.Duel.Rival(session.Setup())
		}
		if p.rival == nil {
			p.keys = a.keymap(game.Duel.Controls)
		}
	}
	p.table, p.tops = store.TableFor(game.ID, session.Setup()), a.tops()
	p.reseat()
	return p
}

// reseat begins afresh with the session's worlds, which are new after an undo.
func (p *play) reseat() {
	p.seats = nil
	for _, w := range p.session.Worlds() {
		p.seats = append(p.seats, seat{world: w})
	}
	p.advice, p.asked = engine.Advice{}, 0
	p.pace.restart(p.app.now)
	p.boards = look(&p.game.Mode, p.session, p.boards)
}

// enter runs a new game's first tick, so that the first picture has something in play.
func (p *play) enter() {
	if p.session.Tick() == 0 {
		p.step()
	}
}

// running reports whether the game takes actions and, unless it awaits one, time.
func (p *play) running() bool { return !p.paused && p.session.Status() == components.Playing }

func (p *play) advance() {
	now := p.app.now
	if !p.running() {
		return
	}
	if !p.session.Awaiting() {
		p.pace.forgiveStall(now, p.session.Rest())
	}
	for p.running() {
		switch awaiting := p.session.Awaiting(); {
		case awaiting && p.anyoneReady():
			p.pace.restart(now)
		case !awaiting && (p.pace.owes(now) || p.pace.mayLead(now) && p.anyoneReady()):
			p.pace.spend()
		default:
			p.autosave()
			return
		}
		p.step(p.actionOf(0), p.actionOf(1))
	}
}

// hurryLimit bounds the ticks of a hurry, in a mode that never awaits.
const hurryLimit = 600 * engine.TicksPerSecond

// hurry plays out at once what has been typed ahead in an untimed game, so that a key which
// waits for no tick still comes after it.
func (p *play) hurry() {
	if !p.game.Untimed || len(p.seats[0].typed) == 0 {
		return
	}
	for i := 0; i < hurryLimit && p.running() && (!p.session.Awaiting() || p.anyoneReady()); i++ {
		p.step(p.actionOf(0), p.actionOf(1))
	}
	p.pace.restart(p.app.now)
}

func (p *play) wake() (time.Duration, bool) {
	switch {
	case !p.running():
		return 0, false
	case len(p.seats[0].typed) > 0 || len(p.seats[len(p.seats)-1].typed) > 0:
		return p.app.now + Tick, true
	case p.session.Awaiting():
		return 0, false
	case p.rival != nil, len(p.session.World().Events()) > 0: // a system may answer an event in the next tick
		return p.pace.after(1), true
	}
	return p.pace.after(p.session.Rest()), true
}

func (p *play) ready(player int) bool {
	return player < len(p.seats) && (!p.game.Untimed || p.session.Awaiting()) &&
		p.seats[player].ready(&p.game.Mode, p.app.now)
}

func (p *play) anyoneReady() bool { return p.ready(0) || p.ready(1) }

// takesRepeat keeps a held key from piling up actions that the game cannot yet use.
func (p *play) takesRepeat(player int) bool {
	return len(p.seats[player].typed) == 0 && !p.seats[player].betweenPieces
}

func (p *play) actionOf(player int) engine.Action {
	switch {
	case player == 1 && p.rival != nil:
		return p.rival(p.seats[1].world)
	case p.ready(player):
		return p.seats[player].take()
	}
	return engine.None
}

// step runs one tick, and sees to all that follows from it.
func (p *play) step(actions ...engine.Action) {
	p.stepping = true
	p.session.Step(actions...)
	p.stepping = false
	p.app.ticked(p.session)
	for i := range p.seats {
		p.seats[i].observe(p.app.now)
	}
	w := p.session.World()
	if w.Happened(engine.Landed) || w.Happened(engine.Dealt) {
		p.advice, p.asked = engine.Advice{}, 0
	}
	if w.Happened(engine.Dealt) {
		p.saved.urgent = true
	}
	if p.session.Status() != components.Playing {
		p.stop()
	}
}

// stop brings up a result.
func (p *play) stop() {
	p.stoppedAt = p.app.now
	p.dropInput()
	p.save()
}

func (p *play) dropInput() {
	p.app.held.clear()
	for i := range p.seats {
		p.seats[i].typed = nil
	}
}

// hold pauses a game that has a clock.
func (p *play) hold() {
	if p.running() && !p.game.Untimed {
		p.setPaused(true)
	}
}

// setPaused shifts the clock by the length of the pause, so that pausing gains no time.
func (p *play) setPaused(paused bool) {
	p.dropInput()
	if p.paused = paused; paused {
		p.pausedAt = p.app.now
		p.save()
	} else {
		p.pace.due += p.app.now - p.pausedAt
	}
}
