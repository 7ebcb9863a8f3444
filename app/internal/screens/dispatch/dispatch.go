// Package dispatch hands the keys, a gamepad and the pointer to the screen on top, if that screen takes them.
package dispatch

import (
	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// Dispatcher is the [input.Target] of a shell.
type Dispatcher struct {
	shell   *ui.Shell
	usesPad bool // the last key was a gamepad's button
}

// New returns the dispatcher of a shell, and from then on names the keys in its pictures for the device in use.
func New(s *ui.Shell) *Dispatcher {
	d := &Dispatcher{shell: s}
	s.OnDraw(d.nameButtons)
	return d
}

// Interpret is part of [input.Target].
func (d *Dispatcher) Interpret(key engine.Key) input.Intent {
	if isSpareButton(key) {
		key = d.borrowerOf(key)
	}
	return d.meaningOf(key)
}

func (d *Dispatcher) meaningOf(key engine.Key) input.Intent {
	if top, ok := d.shell.Top().(ui.Interpreter); ok {
		return top.Interpret(key)
	}
	return ui.MenuIntent(key)
}

// Moment is part of [input.Target].
func (d *Dispatcher) Moment(player int) input.Moment {
	moment := input.Moment{Screen: d.shell.Scene()}
	if top, ok := d.shell.Top().(ui.PieceWatcher); ok {
		moment.Landed, moment.Dealt = top.Pieces(player)
	}
	return moment
}

// Ready is part of [input.Target].
func (d *Dispatcher) Ready(intent input.Intent) bool {
	top, ok := d.shell.Top().(ui.PieceWatcher)
	return !ok || top.IsReady(intent)
}

// Act is part of [input.Target].
func (d *Dispatcher) Act(intent input.Intent) { d.shell.Act(intent) }

// LookAway stops whatever runs against the clock.
func (d *Dispatcher) LookAway() {
	if top, ok := d.shell.Top().(ui.Pausable); ok {
		top.LookAway()
		d.shell.AfterInput()
	}
}

// Point steers toward a place on a board and, with commit, acts there.
func (d *Dispatcher) Point(board int, at view.Point, commit bool) {
	if top, ok := d.shell.Top().(ui.Pointable); ok {
		top.Point(board, at, commit)
		d.shell.AfterInput()
	}
}

// Seek moves a timeline to a tick.
func (d *Dispatcher) Seek(tick int) {
	if top, ok := d.shell.Top().(ui.Seekable); ok {
		top.Seek(tick)
		d.shell.AfterInput()
	}
}
