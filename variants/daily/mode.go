// Package daily is a hundred untimed pairs on the [sweep] board, the same for everyone each day.
package daily

import (
	"slices"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// ration is the number of pairs in a day's game.
const ration sweep.Ration = 100

// Mode returns Daily.
func Mode() engine.Mode {
	base := sweep.Base(rules.Stage{MinusPercent: 20})
	mode := base
	mode.ID = "daily"
	mode.Name = "Daily"
	mode.Summary = "Today's 100 pairs, the same for everyone, with no clock. Your first try counts."
	mode.Daily = true
	mode.TakesRules = false
	mode.Look = look
	mode.Result = result
	mode.Par = par
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, card, cardData{day: dayOf(setup.Seed)})
		err := base.Start(w, engine.Setup{}) // everyone plays by the same rules
		bot.PlayFor(w, objective)
		return err
	}
	return mode.With(ration.Plugin(), scorecardPlugin())
}

func objective(w *engine.World) bot.Evaluation {
	evaluation := sweep.Objective(w)
	evaluation.Ends = ration.Ends(w)
	return evaluation
}

func look(w *engine.World, b *view.Board) {
	sweep.Look(w, b)
	b.Title = titleOf(engine.The(w, card).day, b.Language)
	b.Left = slices.Insert(b.Left, 0, ration.Panel(w, b))
	if w.Progress().Status == components.Won {
		b.Banner.Title = b.Say("All %d placed!", int(ration))
		b.Banner.Lines = []string{b.Say("Score %d", w.Progress().Score)}
	}
}
