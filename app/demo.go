package app

import (
	"math/rand/v2"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// demo is the game that plays itself beside the main menu. It has no session if no mode offers one.
type demo struct {
	app     *App
	mode    *engine.Mode
	session *engine.Session
	pilot   engine.Pilot
	pace    pacer
	boards  []view.Board
}

func (a *App) newDemo() demo {
	d := demo{app: a}
	for _, game := range a.shelf {
		if game.Demo != nil {
			d.mode = &game.Mode
			d.restart()
			break
		}
	}
	return d
}

func (d *demo) restart() {
	d.session, _ = engine.NewSession(*d.mode, engine.Setup{Seed: rand.Uint64()}) // without one, the menu is just still
	d.pilot = d.mode.Demo()
	d.pace.restart(d.app.now)
}

func (d *demo) advance() {
	d.pace.forgiveStall(d.app.now, demoRest)
	for ; d.session != nil && d.pace.owes(d.app.now); d.pace.spend() {
		switch status := d.session.Status(); {
		case status.Over():
			d.restart()
			d.app.recut()
			continue
		case status == components.Cleared:
			d.session.Step(engine.Continue)
		default:
			d.session.Step(d.pilot(d.session.World()))
		}
		d.app.ticked(d.session)
	}
}

// demoRest is the ticks from one picture to the next in a frontend that sleeps.
const demoRest = 3

func (d *demo) wake() (time.Duration, bool) { return d.pace.after(demoRest), d.session != nil }

func (d *demo) demoBoards() []view.Board {
	if d.session != nil {
		d.boards = look(d.mode, d.session, d.boards)
	}
	return d.boards
}
