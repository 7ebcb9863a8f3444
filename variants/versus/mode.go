// Package versus is a match on the [sweep] board between two worlds, in which a 64 sends junk
// to the rival. The worlds share nothing: each learns of the other from its events.
package versus

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/junk"
	"puyo64/variants/sweep"
)

// Mode returns Versus.
func Mode() engine.Mode {
	base := sweep.Base(rules.Stage{Speed: 60, MinusPercent: 15})
	mode := base
	mode.ID = "versus"
	mode.Name = "Versus"
	mode.Summary = "Best of three against the computer or a friend: your 64s bury the rival in junk."
	mode.Options = []engine.Option{rivalChoice(), scoringChoice()}
	mode.Duel = engine.Duel{Enabled: true, Rival: rival, Controls: controlsForTwo()}
	mode.Duel.Online = engine.Online{ModeID: mode.ID, Option: rivalOption, Value: person}
	mode.Countdown = true
	mode.Look = look
	mode.Result = result
	mode.Lessons = lessons()
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, match, matchData{
			rival:   setup.Options[rivalOption],
			byWaves: setup.Options[scoringOption] == byWaves,
			dealer:  engine.NewRand(w.Rand.Uint64()),
		})
		err := base.Start(w, setup)
		bot.PlayFor(w, objective)
		return err
	}
	return mode.With(attackPlugin(), junk.Plugin(), overtimePlugin(), refereePlugin())
}

// result ranks a finished match by its margin, and then by its score.
func result(w *engine.World) engine.Result {
	m := engine.The(w, match)
	r := engine.Result{Amounts: []engine.Amount{
		{Value: m.won, Unit: engine.RoundsWon},
		{Value: m.lost, Unit: engine.RoundsLost},
		{Value: w.Progress().Score, Unit: engine.Points},
	}}
	if w.Progress().Status.Over() {
		r.Rank = []int{m.won - m.lost, w.Progress().Score}
	}
	return r
}
