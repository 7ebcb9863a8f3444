package app

import (
	"fmt"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/view"
)

// speeds are the viewer's, in quarters of real time.
var speeds = []int{1, 2, 4, 8, 16, 40}

const (
	realTime = 2 // in speeds
	quarters = 4
	// dwellTicks stands in for the time that the player took where the game waited, which is not recorded.
	dwellTicks  = 14
	longestSkip = 5 * engine.TicksPerSecond
)

// viewer is the screen of a replay.
type viewer struct {
	app     *App
	mode    *engine.Mode
	game    replay.Game
	session *engine.Session
	pace    pacer
	paused  bool
	speed   int
	credit  int // quarters of a tick
	boards  []view.Board
}

// watch shows a game that is known to play.
func (a *App) watch(game replay.Game) {
	v := &viewer{app: a, mode: &a.shelved(game.Mode).Mode, game: game, speed: realTime}
	v.seek(0)
	a.open(v)
}

func (v *viewer) enter() {}

func (v *viewer) hold() { v.paused = true }

func (v *viewer) running() bool { return !v.paused && v.session.Tick() < v.game.Ticks }

func (v *viewer) advance() {
	v.pace.forgiveStall(v.app.now, 1)
	if !v.running() {
		v.pace.restart(v.app.now)
	}
	for ; v.pace.owes(v.app.now); v.pace.spend() {
		for v.credit += speeds[v.speed]; v.running() && v.credit >= quarters; v.credit -= quarters {
			if v.step(); v.session.Awaiting() {
				v.credit -= dwellTicks * quarters
			}
		}
	}
}

func (v *viewer) wake() (time.Duration, bool) { return v.pace.after(1), v.running() }

func (v *viewer) step() {
	if v.session.Tick() < v.game.Ticks {
		v.session.PlayTo(v.session.Tick()+1, v.game.Presses)
		v.app.ticked(v.session)
	}
}

// seek goes back by playing again from the start.
func (v *viewer) seek(tick int) {
	if v.session == nil || tick < v.session.Tick() {
		v.session, _ = engine.NewSession(*v.mode, v.game.Setup) // it has been played from this setup already
	}
	v.session.PlayTo(min(tick, v.game.Ticks), v.game.Presses)
	v.credit = 0
	v.pace.restart(v.app.now)
	v.app.recut()
}

func (v *viewer) press(key engine.Key) {
	at, skip := v.session.Tick(), min(max(v.game.Ticks/10, 1), longestSkip)
	switch key {
	case engine.KeySpace, engine.KeyEnter, "p":
		if v.paused = v.running(); at == v.game.Ticks {
			v.seek(0)
		}
	case engine.KeyLeft:
		v.seek(at - skip)
	case engine.KeyRight:
		v.seek(at + skip)
	case engine.KeyUp:
		v.speed = min(v.speed+1, len(speeds)-1)
	case engine.KeyDown:
		v.speed = max(v.speed-1, 0)
	case ".":
		v.paused = true
		v.step()
	case ",":
		v.paused = true
		v.seek(at - 1)
	case engine.KeyEsc:
		v.app.back()
	}
}

func (v *viewer) draw(s *view.Screen) {
	v.boards = v.app.lookAsSet(v.mode, v.session, v.boards)
	s.Layout, s.Title, s.Subtitle, s.Boards = view.Play, v.mode.Name, "replay", v.boards
	state, toggle := fmt.Sprintf("×%g", float64(speeds[v.speed])/quarters), "pause"
	switch {
	case v.session.Tick() == v.game.Ticks:
		state, toggle = "end", "again"
	case v.paused:
		state, toggle = "paused", "play"
	}
	place := engine.Clock(v.session.Tick()) + " / " + engine.Clock(v.game.Ticks)
	if v.mode.Untimed {
		place = fmt.Sprintf("key %d / %d", len(v.session.Presses()), len(v.game.Presses))
	}
	s.Timeline = &view.Timeline{At: v.session.Tick(), Length: v.game.Ticks, Label: place + " · " + state}
	keys := keymap{Controls: engine.Controls{Bindings: []engine.Binding{
		{Label: toggle, Keys: []engine.Key{engine.KeySpace}},
		{Label: "seek", Keys: []engine.Key{engine.KeyLeft}}, {Label: "seek", Keys: []engine.Key{engine.KeyRight}},
		{Label: "speed", Keys: []engine.Key{engine.KeyDown}}, {Label: "speed", Keys: []engine.Key{engine.KeyUp}},
		{Label: "step", Keys: []engine.Key{","}}, {Label: "step", Keys: []engine.Key{"."}},
		{Label: "back", Keys: []engine.Key{engine.KeyEsc}},
	}}}
	s.Keys = v.app.controlHints(&keys, v.app.config.Frontend.Window)
}
