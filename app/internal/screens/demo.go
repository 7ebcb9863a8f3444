package screens

import (
	"math/rand/v2"
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// demoFrame is the time from one picture of the demo to the next, in a frontend that sleeps.
const demoFrame = 3 * driver.Tick

// demo is the game that plays itself beside the main menu. It has no driver if no mode offers one.
type demo struct {
	shell   *Shell
	mode    *engine.Mode
	session *engine.Session
	driver  *driver.Driver
	boards  []view.Board
}

func (s *Shell) newDemo() *demo {
	d := &demo{shell: s}
	i := slices.IndexFunc(s.library.Modes, func(entry *library.Entry) bool { return entry.Demo != nil })
	if i >= 0 {
		d.mode = &s.library.Modes[i].Mode
		d.restart()
	}
	return d
}

func (d *demo) restart() {
	session, err := engine.NewSession(*d.mode, engine.Setup{Seed: rand.Uint64()})
	if err != nil { // the menu is just still
		d.driver = nil
		return
	}
	var seats []driver.Seat
	for range session.Worlds() {
		seats = append(seats, driver.Bot(d.mode.Demo()))
	}
	d.session = session
	d.driver = driver.New(session, seats, d.shell.ticked)
	d.driver.Start(d.shell.now)
}

func (d *demo) advance() {
	switch {
	case d.driver == nil:
	case d.driver.Status().Over():
		d.shell.newCut()
		d.restart()
	case d.driver.Status() == components.Cleared:
		d.driver.Continue(d.shell.now)
	default:
		d.driver.Advance(d.shell.now)
	}
}

func (d *demo) nextChange() (time.Duration, bool) { return d.shell.now + demoFrame, d.driver != nil }

func (d *demo) look() []view.Board {
	if d.driver != nil {
		d.boards = d.shell.look(d.mode, d.session, d.boards)
	}
	return d.boards
}
