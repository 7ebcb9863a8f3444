// Package endless is the game on the [sweep] board in which the speed rises and dead blocks
// fall ever more often.
package endless

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/junk"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// Mode returns Endless.
func Mode() engine.Mode {
	base := sweep.Base(stageAt(1))
	mode := base
	mode.ID = "endless"
	mode.Name = "Endless"
	mode.Summary = "Only 64s score. Keep them coming, or junk falls, and ever sooner."
	mode.Lessons = lessons()
	mode.Look = look
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, pairsSinceTarget, 0)
		return base.Start(w, setup)
	}
	mode.Schedule = base.Schedule.
		InsertAfter("Scoring", engine.System{Name: "Fuse", Run: fuse}, engine.System{Name: "Junk", Run: junk.Fall}).
		InsertAfter("StageFlow", engine.System{Name: "LevelUp", Run: levelUp})
	return mode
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
		b.Count(tally.Landed, "Level %[2]d · %[3]d × %[4]d in %[1]d pair", "Level %[2]d · %[3]d × %[4]d in %[1]d pairs",
			levelOf(w), tally.Vanished, target),
	}
}
