package systems

import (
	"puyo64/components"
	"puyo64/engine"
)

// rowDistance is what the fall counter must reach for the pair to step down.
const rowDistance = 3000

// Gravity brings down the pair at the stage's speed, and loose blocks a row at a time.
func Gravity(w *engine.World) {
	well := engine.The(w, components.Well)
	switch well.Phase {
	case components.Control:
		pullPair(w, well)
	case components.Settle:
		settle(w, well)
	}
}

func pullPair(w *engine.World, well *components.WellData) {
	well.FallCounter += engine.The(w, Stage).Speed
	if well.FallCounter < rowDistance {
		return
	}
	well.FallCounter -= rowDistance
	pair, ok := PairOf(w)
	if ok {
		pair.StepDown(w)
	}
}

func settle(w *engine.World, well *components.WellData) {
	if well.Wait > 0 {
		well.Wait--
		return
	}
	if well.LooseDelay > 0 {
		well.LooseDelay--
		return
	}
	markLooseBlocks(w)
	loose := w.Query(components.Position, components.Falling).Without(components.Intangible)
	if loose.Count() == 0 {
		well.Settled()
		return
	}
	for block := range loose.All() {
		components.Position.Get(block).Row++
	}
	well.LooseDelay = looseFallTicks - 1
}

// markLooseBlocks leaves exactly those blocks Falling that nothing holds up. A block is held up if
// it is Anchored, or stands on the floor or on a block that is held up.
func markLooseBlocks(w *engine.World) {
	grid := Blocks(w)
	laws := engine.The(w, Rules).Laws
	for column := range laws.Columns {
		supported := true
		for row := laws.Rows - 1; row >= 0; row-- {
			block := grid[column][row]
			switch {
			case block == nil:
				supported = false
			case supported || block.HasComponent(components.Anchored):
				supported = true
				block.RemoveComponent(components.Falling)
			default:
				block.AddComponent(components.Falling)
			}
		}
	}
}

// ticksToFall returns in how many ticks Gravity next steps the pair down, at a speed above 0.
func ticksToFall(well *components.WellData, speed int) int {
	distance := rowDistance - well.FallCounter
	return (distance + speed - 1) / speed
}

// RowsFallen returns how many rows Gravity will step the pair down in so many ticks.
func RowsFallen(w *engine.World, ticks int) int {
	distance := engine.The(w, components.Well).FallCounter + ticks*engine.The(w, Stage).Speed
	return distance / rowDistance
}
