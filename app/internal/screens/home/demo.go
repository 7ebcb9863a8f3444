package home

import (
	"math/rand/v2"
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// demoFrame is the time from one picture of the demo to the next, in a frontend that sleeps.
const demoFrame = 3 * driver.Tick

// demo is the game that plays itself beside the main menu. It has no driver if no mode offers one.
type demo struct {
	shell   *ui.Shell
	mode    *engine.Mode
	session *engine.Session
	driver  *driver.Driver
	boards  []view.Board
}

func newDemo(s *ui.Shell) *demo {
	d := &demo{shell: s}
	i := slices.IndexFunc(s.Library.Modes, func(entry *library.Entry) bool { return entry.Demo != nil })
	if i >= 0 {
		d.mode = &s.Library.Modes[i].Mode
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
		seats = append(seats, driver.PooledBot(d.mode.Demo(), d.shell.Platform.Searches.Do))
	}
	d.session = session
	d.driver = driver.New(session, seats, d.shell.Ticked)
	d.driver.Start(d.shell.Now())
}

func (d *demo) Advance() {
	switch {
	case d.driver == nil:
	case d.driver.Status().Over():
		d.shell.NewCut()
		d.restart()
	case d.driver.Status() == components.Cleared:
		d.driver.Continue(d.shell.Now())
	default:
		d.driver.Advance(d.shell.Now())
	}
}

func (d *demo) NextChange() (time.Duration, bool) { return d.shell.Now() + demoFrame, d.driver != nil }

func (d *demo) look() []view.Board {
	if d.driver != nil {
		d.boards = ui.Look(d.shell, d.mode, d.session, d.boards)
	}
	return d.boards
}
