package endless

import (
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

var laws = rules.Laws{Columns: 5, Rows: 8, Target: 64, OverDies: true, Sweeps: true}

// Base returns Endless with nothing that rises: its board rules, pairs and scoring at one
// speed and share of minus, until the stack tops out. It needs an ID, a name and a summary.
func Base(stage rules.Stage) engine.Mode {
	mode := classic.Mode()
	mode.Lessons, mode.Demo, mode.TakesRules = nil, nil, false
	mode.Untimed = stage.Speed == 0
	mode.Look = lookBase
	mode.Start = func(w *engine.World, _ engine.Setup) error {
		systems.Start(w, rules.Config{
			Laws:         laws,
			VanishPoints: basePoints,
			Numbers:      []rules.Odds{{Number: 4, Weight: 2}, {Number: 8, Weight: 2}, {Number: 16, Weight: 2}},
			Stages:       []rules.Stage{stage},
		})
		Reset(w)
		return nil
	}
	mode.Schedule = mode.Schedule.
		InsertAfter("Vanish", engine.System{Name: "Sweep", Run: sweep}).
		Replace("Scoring", scoring).
		Replace("StageFlow", systems.StageFlow(Deal, systems.JudgeByTop))
	return mode
}

// Reset empties the bag, ends the streak and calls off all junk, as for a new round.
func Reset(w *engine.World) {
	engine.Attach(w, bag, nil)
	engine.Attach(w, streak, streakData{})
	engine.Attach(w, announced, 0)
	Cancel(w, w.Count(junk))
}

func lookBase(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	b.Left = append(b.Left, streakPanel(w),
		view.Panel{Label: "64s made", Value: strconv.Itoa(engine.The(w, components.Tally).Vanished)})
	b.Right = append(b.Right, classic.NextPanel(w),
		view.Panel{Role: view.Score, Label: "Score", Value: strconv.Itoa(w.Progress().Score)})
}
