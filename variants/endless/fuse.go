package endless

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// junkPerFuse is the dead blocks that are announced when the fuse burns down.
const junkPerFuse = 2

// fuseAt returns how many pairs may land without a 64 before junk is announced. It shortens
// quickly and then slowly, to a length at which nobody survives.
func fuseAt(level int) int { return max(20-3*level, 8-level/20, 1) }

// burnt is the pairs that have landed since the last 64, or the last announcement.
var burnt = donburi.NewComponentType[int]()

// fuse burns with each landing and ends in junk. A 64 puts it out, and calls off the junk.
func fuse(w *engine.World) {
	switch pairs := engine.The(w, burnt); {
	case w.Happened(engine.Vanished):
		*pairs = 0
		Cancel(w, w.Count(junk))
	case w.Happened(engine.Landed):
		*pairs++
	case engine.The(w, components.Well).Phase == components.Ready && fuseLeft(w) <= 0:
		*pairs = 0
		Announce(w, junkPerFuse)
	}
}

func fuseLeft(w *engine.World) int {
	return fuseAt(engine.The(w, components.Well).Stage) - *engine.The(w, burnt)
}

// junkPanel shows the junk that is on its way or, if there is none, the fuse.
func junkPanel(w *engine.World, b *view.Board) view.Panel {
	if w.Count(junk) > 0 {
		return DrawJunk(w, b)
	}
	return view.Panel{
		Label: "Junk in", Value: pairs(fuseLeft(w) + noticePairs), Note: "a 64 puts it off",
		Have: max(fuseLeft(w), 0), Need: fuseAt(engine.The(w, components.Well).Stage),
	}
}
