package endless

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/junk"
	"puyo64/view"
)

// junkPerFuse is the dead blocks that are announced when the fuse burns down.
const junkPerFuse = 2

// pairsSinceTarget counts the pairs that have landed since the last 64, or the last announcement.
var pairsSinceTarget = donburi.NewComponentType[int]().SetName("pairsSinceTarget")

// fusePlugin announces junk when too many pairs land without a 64.
func fusePlugin() engine.Plugin {
	return engine.Plugin{
		ID:      "fuse",
		Name:    "Fuse",
		Quiet:   true,
		Changes: engine.BetweenMoves,
		Start:   func(w *engine.World) { engine.Attach(w, pairsSinceTarget, 0) },
		Systems: []engine.System{{When: systems.AfterScoring, Run: fuse}},
	}
}

// fuse burns with each landing and ends in junk. A 64 puts it out, and calls off the junk.
func fuse(w *engine.World) {
	pairs := engine.The(w, pairsSinceTarget)
	atRest := engine.The(w, components.Well).Phase == components.Ready
	switch {
	case w.Happened(engine.Vanished):
		*pairs = 0
		junk.Cancel(w, junk.Pending(w))
	case w.Happened(engine.Landed):
		*pairs++
	case atRest && fuseLeft(w) <= 0:
		*pairs = 0
		junk.Announce(w, junkPerFuse)
	}
}

// fuseLength returns how many pairs may land without a 64 before junk is announced. It shortens
// with the level, quickly and then slowly, to a length at which nobody survives.
func fuseLength(w *engine.World) int {
	level := levelOf(w)
	return max(20-3*level, 8-level/20, 1)
}

func fuseLeft(w *engine.World) int { return fuseLength(w) - *engine.The(w, pairsSinceTarget) }

// junkPanel shows the junk that is on its way or, if there is none, the fuse.
func junkPanel(w *engine.World, b *view.Board) view.Panel {
	if junk.Pending(w) > 0 {
		return junk.Draw(w, b)
	}
	return view.Panel{
		Label: b.Say("Junk in"),
		Value: b.Count(fuseLeft(w)+junk.NoticePairs, "%d pair", "%d pairs"),
		Note:  b.Say("a %d puts it off", engine.The(w, systems.Rules).Target),
		Have:  max(fuseLeft(w), 0),
		Need:  fuseLength(w),
	}
}
