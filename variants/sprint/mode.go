// Package sprint is a race to ten 64s on the [sweep] board.
package sprint

import (
	"strconv"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// goal is the number of 64s that finishes the race.
const goal = 10

// What a bot counts for finishing, which is more than any board promises, and for each pair until then.
const (
	finishWorth = 2 * bot.TargetWorth
	pairWorth   = bot.TargetWorth / 8
)

// Mode returns Sprint.
func Mode() engine.Mode {
	base := sweep.Base(rules.Stage{Speed: 50, MinusPercent: 10})
	mode := base
	mode.ID = "sprint"
	mode.Name = "Sprint"
	mode.Summary = "Make ten 64s as fast as you can."
	mode.Countdown = true
	mode.Look = look
	mode.Result = result
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		err := base.Start(w, setup)
		bot.PlayFor(w, objective)
		return err
	}
	return mode.With(
		engine.Plugin{ID: "clock", Name: "Clock", Quiet: true, Changes: engine.ScoreOnly,
			Systems: []engine.System{{When: systems.AfterScoring, Run: clock}}},
		engine.Plugin{ID: "race", Name: "Race", Quiet: true,
			Systems: []engine.System{systems.Flow(sweep.Deal, judge)}})
}

// clock has the picture drawn again at each whole second.
func clock(w *engine.World) { w.Rest(engine.TicksPerSecond - w.Tick()%engine.TicksPerSecond) }

func judge(w *engine.World) components.Status {
	if made(w) >= goal {
		return components.Won
	}
	return systems.JudgeByTop(w)
}

func made(w *engine.World) int { return engine.The(w, components.Tally).Vanished }

// objective has the bots play for 64s alone, and finish with as few pairs as they can.
func objective(w *engine.World) bot.Evaluation {
	needed := goal - made(w)
	finishes := func(drop bot.Drop) bool { return drop.TargetsBefore+drop.Vanished >= needed }
	earn := func(drop bot.Drop) int {
		if finishes(drop) {
			return finishWorth - drop.PairsBefore*pairWorth
		}
		return drop.Vanished * bot.TargetWorth
	}
	return bot.Evaluation{Earn: earn, Ends: finishes}
}

// result ranks only a finished race, the shortest first.
func result(w *engine.World) engine.Result {
	if w.Progress().Status != components.Won {
		return engine.Result{Amounts: []engine.Amount{{Value: made(w), Of: goal, Unit: engine.Targets}}}
	}
	return engine.Result{Amounts: []engine.Amount{timeTaken(w)}, Rank: []int{-w.Tick()}}
}

func timeTaken(w *engine.World) engine.Amount {
	return engine.Amount{Value: w.Tick(), Unit: engine.Ticks}
}

// elapsed shows hundredths only once the clock has stopped.
func elapsed(w *engine.World, b *view.Board) string {
	if !w.Progress().Status.Over() {
		return engine.Clock(w.Tick())
	}
	return timeTaken(w).Words(b.Language)
}

func look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	landed := engine.The(w, components.Tally).Landed
	progress := sweep.MadePanel(w, b)
	progress.Value = b.Say("%d of %d", made(w), goal)
	progress.Have = min(made(w), goal)
	progress.Need = goal
	b.Left = append(b.Left, progress, view.Panel{Label: b.Say("Pairs"), Value: strconv.Itoa(landed)})
	watch := view.Panel{Role: view.Score, Label: b.Say("Time"), Value: elapsed(w, b)}
	b.Right = append(b.Right, classic.NextPanel(w), watch)
	switch w.Progress().Status {
	case components.Won:
		b.Banner.Title = b.Say("Finished!")
		b.Banner.Lines = []string{b.Count(landed, "%[2]s, with %[1]d pair", "%[2]s, with %[1]d pairs", elapsed(w, b))}
	case components.Lost:
		b.Banner.Lines = []string{b.Say("%d of %d made", made(w), goal)}
	}
}
