// Package sweep is the board that Endless, Zen, Sprint, Daily, Cascade and Versus share. A 64
// sweeps away the clutter round it, a result over 64 dies, numbers come from a bag, and only
// 64s score.
//
// A mode begins from [Base], and changes its schedule and its look.
package sweep

import (
	"strconv"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/junk"
	"puyo64/view"
)

// Config returns the usual figures of the board, at one speed and share of minus.
func Config(stage rules.Stage) rules.Config {
	return rules.Config{
		Laws:         rules.Laws{Columns: 5, Rows: 8, Target: 64, OverDies: true, Sweeps: true},
		VanishPoints: 100,
		Numbers:      []rules.Odds{{Number: 4, Weight: 2}, {Number: 8, Weight: 2}, {Number: 16, Weight: 2}},
		Stages:       []rules.Stage{stage},
	}
}

// Base returns a game on this board that goes on at one stage until the stack tops out. It
// takes a rules file, and needs an ID, a name and a summary.
func Base(stage rules.Stage) engine.Mode {
	mode := classic.Mode()
	mode.Lessons = nil
	mode.Demo = nil
	mode.Untimed = stage.Speed == 0
	mode.Look = Look
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		return StartByRules(w, setup, stage, keepClock(stage))
	}
	return mode.With(Sweeping(), Streak(), Bag())
}

// Sweeping is the plugin in which a target sweeps in the tick in which it vanishes, so that both are paid together.
func Sweeping() engine.Plugin {
	return engine.Plugin{
		ID:      "sweep",
		Name:    "Sweep",
		Quiet:   true,
		Changes: engine.ByTheLaws,
		Systems: []engine.System{{When: systems.OnSweeping, Run: systems.Sweep}},
	}
}

// Start gives a world an empty well, a bag, no streak, and bots that play for points.
func Start(w *engine.World, config rules.Config) {
	classic.Begin(w, config)
	Reset(w)
	bot.PlayFor(w, Objective)
}

// Reset empties the bag, ends the streak and calls off all junk, as for a new round.
func Reset(w *engine.World) {
	junk.Reset(w)
	emptyBag(w)
	endStreak(w)
}

// Look draws the well, the streak, the targets made, the coming pairs and the score.
func Look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	b.Left = append(b.Left, streakPanel(w, b), MadePanel(w, b))
	b.Right = append(b.Right, classic.NextPanel(w), ScorePanel(w, b))
}

// MadePanel shows how many times the target has been made.
func MadePanel(w *engine.World, b *view.Board) view.Panel {
	return view.Panel{
		Label: b.Say("%ds made", engine.The(w, systems.Rules).Target),
		Value: strconv.Itoa(engine.The(w, components.Tally).Vanished),
	}
}

// ScorePanel shows the score.
func ScorePanel(w *engine.World, b *view.Board) view.Panel {
	return view.Panel{Role: view.Score, Label: b.Say("Score"), Value: strconv.Itoa(w.Progress().Score)}
}
