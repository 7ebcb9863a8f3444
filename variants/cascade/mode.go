// Package cascade is the game on the [sweep] board in which a 64 pays by the square of its
// drop's waves, so that it is worth building a long chain of merges before setting it off.
//
// Another mode takes up its scoring with [Plugin] and [DrawWaves].
package cascade

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// ration is the number of pairs in a game.
const ration sweep.Ration = 100

// Mode returns Cascade.
func Mode() engine.Mode {
	base := sweep.Base(rules.Stage{MinusPercent: 10})
	mode := base
	mode.ID = "cascade"
	mode.Name = "Cascade"
	mode.Summary = "Build chains of merges: a 64 pays by the square of its drop's waves. 100 pairs, no clock."
	mode.Look = look
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		err := base.Start(w, setup)
		bot.PlayFor(w, objective)
		return err
	}
	return mode.With(Plugin(), ration.Plugin())
}

func objective(w *engine.World) bot.Evaluation {
	evaluation := Evaluation(w, Weights())
	evaluation.Ends = ration.Ends(w)
	return evaluation
}

func look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	b.Left = append(b.Left, DrawWaves(w, b), ration.Panel(w, b), sweep.MadePanel(w, b))
	b.Right = append(b.Right, classic.NextPanel(w), sweep.ScorePanel(w, b))
	if w.Progress().Status == components.Won {
		b.Banner.Title = b.Say("All %d placed!", int(ration))
	}
	if w.Progress().Status.Over() {
		longest := engine.The(w, payment).longest
		b.Banner.Lines = []string{
			b.Say("Score %d", w.Progress().Score),
			b.Count(longest, "Best cascade: %d wave", "Best cascade: %d waves"),
		}
	}
}
