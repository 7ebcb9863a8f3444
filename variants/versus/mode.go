// Package versus is a match on Endless's board between two worlds, in which a 64 sends junk
// to the rival. The worlds share nothing: each learns of the other from its events.
package versus

import (
	"fmt"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/endless"
)

// Mode returns Versus.
func Mode() engine.Mode {
	base := endless.Base(rules.Stage{Speed: 60, MinusPercent: 15})
	mode := base
	mode.ID, mode.Name = "versus", "Versus"
	mode.Summary = "Best of three against the computer or a friend: your 64s bury the rival in junk."
	mode.Options = []engine.Option{{Name: rivalOption, Label: "Rival", Values: []string{"easy", "normal", "hard", person}}}
	mode.Duel = &engine.Duel{Rival: rival, Controls: controlsForTwo()}
	mode.Look, mode.Result, mode.Lessons = look, result, lessons()
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, match, matchData{rival: setup.Options[rivalOption], dealer: engine.NewRand(w.Rand.Uint64())})
		return base.Start(w, setup)
	}
	mode.Schedule = base.Schedule.
		InsertBefore("Gravity", engine.System{Name: "Referee", Run: referee}).
		InsertBefore("StageFlow",
			engine.System{Name: "Attack", Run: attack},
			engine.System{Name: "Overtime", Run: overtime},
			engine.System{Name: "Junk", Run: endless.Junk},
			engine.System{Name: "Concede", Run: concede})
	return mode
}

// result ranks a finished match by its margin, and then by its score.
func result(w *engine.World) engine.Result {
	m := engine.The(w, match)
	r := engine.Result{Text: fmt.Sprintf("%d-%d (%d)", m.won, m.lost, w.Progress().Score)}
	if w.Progress().Status.Over() {
		r.Rank = []int{m.won - m.lost, w.Progress().Score}
	}
	return r
}

// controlsForTwo gives each person the keys on the side of their board.
func controlsForTwo() engine.Controls {
	controls := engine.Controls{Name: "64 for two"}
	for player, keys := range [2]struct{ left, right, flip, down, drop engine.Key }{
		{"a", "d", "w", "s", engine.KeySpace},
		{engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown, engine.KeyEnter},
	} {
		for _, binding := range []engine.Binding{
			engine.Bind(engine.Left, "move", keys.left).Repeating(),
			engine.Bind(engine.Right, "move", keys.right).Repeating(),
			engine.Bind(engine.Flip, "flip", keys.flip),
			engine.Bind(engine.Down, "down", keys.down).Repeating(),
			engine.Bind(engine.Drop, "drop", keys.drop),
		} {
			binding.Player = player
			controls = controls.With(binding)
		}
	}
	return controls.With(engine.Bind(engine.Pause, "pause", "p"))
}
