package systems

import (
	"puyo64/components"
	"puyo64/engine"
)

// rowDistance is what the fall counter must reach for the pair to step down.
const rowDistance = 3000

// Gravity brings down the pair at the stage's speed, and loose blocks a row at a time.
func Gravity(w *engine.World) {
	switch well := engine.The(w, components.Well); {
	case well.Phase == components.Control:
		pullPair(w, well)
	case well.Phase != components.Settle:
	case well.Wait > 0:
		well.Wait--
	case dropLooseBlocks(w):
		well.Wait = looseFallTicks - 1
	default:
		well.Phase = components.Resolve
	}
}

func pullPair(w *engine.World, well *components.WellData) {
	well.FallCounter += engine.The(w, Stage).Speed
	if well.FallCounter < rowDistance {
		return
	}
	well.FallCounter -= rowDistance
	if pair, ok := PairOf(w); ok {
		pair.stepDown(w)
	}
}

// dropLooseBlocks moves each Falling block down a row, and reports whether there were any.
func dropLooseBlocks(w *engine.World) (moved bool) {
	markLooseBlocks(w)
	for block := range w.All(components.Falling) {
		components.Position.Get(block).Row++
		moved = true
	}
	return moved
}

// markLooseBlocks leaves exactly those blocks Falling that have a hole somewhere below them.
func markLooseBlocks(w *engine.World) {
	grid, laws := Blocks(w), engine.The(w, Rules).Laws
	for column := range laws.Columns {
		hole := false
		for row := laws.Rows - 1; row >= 0; row-- {
			switch block := grid[column][row]; {
			case block == nil:
				hole = true
			case hole:
				block.AddComponent(components.Falling)
			default:
				block.RemoveComponent(components.Falling)
			}
		}
	}
}

// ticksToFall returns in how many ticks Gravity next steps the pair down, and false if the
// stage has no speed.
func ticksToFall(w *engine.World) (int, bool) {
	speed := engine.The(w, Stage).Speed
	if speed == 0 {
		return 0, false
	}
	return (rowDistance - engine.The(w, components.Well).FallCounter + speed - 1) / speed, true
}

// RowsFallen returns how many rows Gravity will step the pair down in so many ticks.
func RowsFallen(w *engine.World, ticks int) int {
	return (engine.The(w, components.Well).FallCounter + ticks*engine.The(w, Stage).Speed) / rowDistance
}
