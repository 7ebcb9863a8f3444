// Package play is the screen of a game in progress, and the ways to start or resume one. The driver
// runs the game, and the library keeps it. It imports no feature.
package play

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/live"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
)

// screen is a game in progress: a [live.Game] with its pause, countdown, hints and result, each in
// a file of its own.
type screen struct {
	*live.Game
	shell   *ui.Shell
	sandbox *Sandbox // nil for an ordinary game

	pauseState
	countdown
	hinting
	result      ResultGuard
	caughtUpAt  time.Duration // when other copies of the game were last looked at
	owesCatchUp bool          // a key was played without that look
}

func newScreen(s *ui.Shell, game *library.Game, seats ...driver.Seat) *screen {
	p := &screen{shell: s}
	p.Game = live.New(s, game, live.Options{Seats: seats, Ticked: p.ticked})
	return p
}

// With shows a game whose seats the caller has filled.
func With(s *ui.Shell, game *library.Game, seats ...driver.Seat) {
	show(s, newScreen(s, game, seats...))
}

// Enter starts the clock, also after a dialog from another screen has held the game.
func (p *screen) Enter() {
	isNew := p.Session.Tick() == 0
	p.Driver.Start(p.shell.Now())
	if isNew && p.Mode().Countdown {
		p.countDown()
	}
}

func (p *screen) Advance() {
	if p.owesCatchUp && p.catchUp() {
		return
	}
	p.advanceCountdown()
	p.endResumeDelay()
	p.Game.Advance()
	p.offerChoice()
}

func (p *screen) NextChange() (time.Duration, bool) {
	if p.isCountingDown() {
		return p.nextBeat, true
	}
	if p.resuming {
		return p.resumeAt, true
	}
	_, awaitsChoice := p.awaitedChoice()
	if awaitsChoice {
		return p.shell.Now(), true
	}
	return p.Game.NextChange()
}

// ticked sees to all that follows from a tick of a world.
func (p *screen) ticked(w *engine.World) {
	p.shell.Ticked(w)
	own := w == p.Driver.World()
	if own && (w.Happened(engine.Landed) || w.Happened(engine.Dealt)) {
		p.forgetAdvice()
	}
	if own && w.Happened(engine.Dealt) {
		p.SaveSoon()
	}
	if p.HasResult() {
		p.showResult()
	}
}

// Save keeps the game. Half a tick is never saved, nor a match that needs the other side to go on.
func (p *screen) Save() {
	over := p.Session.Status().Over()
	if p.Driver.IsMidTick() || p.Driver.HasRemote() && !over {
		return
	}
	p.Game.Save()
}

// LevelList is a screen that levels are chosen from. A level's game is shown right above it, and leads back to it.
type LevelList interface {
	ui.Screen
	// Lists reports whether these are an entry's levels.
	Lists(*library.Entry) bool
	// SelectLevel selects a level, for when the list is next on show.
	SelectLevel(number int)
}

// leave goes to the list that the level was chosen from, or else to the main menu.
func (p *screen) leave() {
	s, open := p.shell, p.shell.Screens()
	list, ok := open[len(open)-2].(LevelList)
	if !ok {
		s.Go(to.Home{})
		return
	}
	list.SelectLevel(p.Session.Setup().Level)
	s.Back()
}
