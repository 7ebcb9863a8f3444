// Package endless is the game in which only 64s score: each sweeps away the clutter round it,
// while the speed rises and dead blocks fall ever more often.
//
// Other modes on the same board rules begin from [Base]. One that has junk schedules [Junk],
// calls [Announce] and [Cancel], and shows it with [DrawJunk].
package endless

import (
	"fmt"
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Mode returns Endless.
func Mode() engine.Mode {
	base := Base(stageAt(1))
	mode := base
	mode.ID, mode.Name = "endless", "Endless"
	mode.Summary = "Only 64s score. Keep them coming, or junk falls, and ever sooner."
	mode.Lessons = lessons()
	mode.Look = look
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, burnt, 0)
		return base.Start(w, setup)
	}
	mode.Schedule = base.Schedule.
		InsertAfter("Scoring", engine.System{Name: "Fuse", Run: fuse}, engine.System{Name: "Junk", Run: Junk}).
		InsertAfter("StageFlow", engine.System{Name: "LevelUp", Run: levelUp})
	return mode
}

func look(w *engine.World, b *view.Board) {
	lookBase(w, b)
	b.Left = slices.Insert(b.Left, 0, levelPanel(w), junkPanel(w, b))
	if w.Progress().Status.Over() {
		tally := engine.The(w, components.Tally)
		b.Banner.Lines = []string{
			fmt.Sprintf("Score %d", w.Progress().Score),
			fmt.Sprintf("Level %d · %d × 64 in %s", engine.The(w, components.Well).Stage, tally.Vanished, pairs(tally.Landed)),
		}
	}
}
