package apptest

import (
	"time"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/view"
)

var actionKeys = map[engine.Action]engine.Key{
	engine.Left: engine.KeyLeft, engine.Right: engine.KeyRight, engine.Flip: engine.KeyUp, engine.Drop: engine.KeySpace, engine.Hold: "c",
}

// PlayLike plays an untimed game of pairs by the keys that a bot asks for, until done holds. It goes on
// from each cleared round, takes the first answer to each choice, and fails the test if the game ends first.
func (d *Driver) PlayLike(b bot.Bot, done func() bool) {
	d.T.Helper()
	pilot := b.Pilot(bot.Pace{})
	for !done() {
		screen := d.Screen()
		switch {
		case screen.Layout == view.Play && d.World().Progress().Status.Over():
			d.T.Fatalf("the game has ended:\n%s", d.Text())
		case screen.Layout == view.List || screen.Dialog != nil:
			d.Wait(time.Second)
			d.Tap(engine.KeyEnter)
		default:
			d.pressFor(pilot(d.World()))
		}
	}
}

func (d *Driver) pressFor(action engine.Action) {
	if action == engine.None {
		d.Ticks(4)
		return
	}
	if action == engine.Drop {
		d.Wait(time.Second / 2) // or it would be taken for a second tap
	}
	d.Tap(actionKeys[action])
}
