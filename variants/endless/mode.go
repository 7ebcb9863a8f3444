// Package endless is the game on the [sweep] board in which the speed rises and dead blocks
// fall ever more often.
package endless

import (
	"slices"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/junk"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// Mode returns Endless.
func Mode() engine.Mode {
	mode := sweep.Base(stageAt(1))
	mode.ID = "endless"
	mode.Name = "Endless"
	mode.Summary = "Only 64s score. Keep them coming, or junk falls, and ever sooner."
	mode.Lessons = lessons()
	mode.Start = start
	mode.Look = look
	return mode.With(fusePlugin(), junk.Plugin(), levelsPlugin())
}

func start(w *engine.World, setup engine.Setup) error {
	var first firstLevelData
	err := sweep.StartByRules(w, setup, stageAt(1), first.noteKey)
	if err != nil {
		return err
	}
	first.points = engine.The(w, systems.Rules).VanishPoints
	engine.Attach(w, firstLevel, first)
	bot.PlayFor(w, objective)
	return nil
}

// objective has the bots heed the junk that is announced, all of which one 64 calls off.
func objective(w *engine.World) bot.Evaluation {
	evaluation := sweep.Objective(w)
	evaluation.Between = junk.Expect(w, junk.Pending(w))
	evaluation.SurePairs = max(fuseLeft(w), 1) + junk.NoticePairs
	return evaluation
}

func look(w *engine.World, b *view.Board) {
	sweep.Look(w, b)
	b.Left = slices.Insert(b.Left, 0, levelPanel(w, b), junkPanel(w, b))
	if !w.Progress().Status.Over() {
		return
	}
	tally := engine.The(w, components.Tally)
	target := engine.The(w, systems.Rules).Target
	b.Banner.Lines = []string{
		b.Say("Score %d", w.Progress().Score),
		b.Count(tally.Landed,
			"Level %[2]d · %[3]d × %[4]d in %[1]d pair", "Level %[2]d · %[3]d × %[4]d in %[1]d pairs",
			levelOf(w), tally.Vanished, target),
	}
}
