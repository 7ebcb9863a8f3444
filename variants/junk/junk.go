// Package junk is dead blocks that are announced over their columns and fall two pairs later.
//
// A mode that has junk lists [Plugin]. Its own systems call [Announce] and [Cancel], and its look
// calls [Draw].
package junk

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// NoticePairs is how many pairs land between the announcement of junk and its fall.
const NoticePairs = 2

type pendingData struct {
	serial int // in the order of announcement
	due    int // it falls after this pair, as Tally.Landed counts
}

var (
	// pending is a dead block that has been announced. It has no position yet.
	pending = donburi.NewComponentType[pendingData]()
	// announced counts the blocks that have been announced, and exists once.
	announced = donburi.NewComponentType[int]().SetName("announced")
)

// Plugin returns the plugin that drops announced junk. Other plugins say when, with [Announce].
func Plugin() engine.Plugin {
	return engine.Plugin{
		ID:      "junk",
		Name:    "Junk",
		Quiet:   true,
		Changes: engine.BetweenMoves,
		Start:   Reset,
		Systems: []engine.System{{When: systems.OnRest, Run: Fall}},
	}
}

// Reset prepares a world for junk, and calls off any that is on its way.
func Reset(w *engine.World) {
	engine.Attach(w, announced, 0)
	Cancel(w, Pending(w))
}

// Pending returns how many blocks have been announced and have yet to fall.
func Pending(w *engine.World) int { return w.Count(pending) }

// Announce warns of dead blocks, which [Fall] drops [NoticePairs] pairs from now.
func Announce(w *engine.World, blocks int) {
	if blocks == 0 {
		return
	}
	serial := engine.The(w, announced)
	due := engine.The(w, components.Tally).Landed + NoticePairs
	for range blocks {
		w.Spawn(engine.With(pending, pendingData{serial: *serial, due: due}))
		*serial++
	}
	w.Emit(engine.Event{Kind: engine.Warned, Value: blocks})
}

// Cancel calls off up to so many announced blocks, the earliest first, and returns how many.
func Cancel(w *engine.World, blocks int) int {
	waiting := inOrder(w)
	cancelled := min(blocks, len(waiting))
	for _, block := range waiting[:cancelled] {
		block.Remove()
	}
	return cancelled
}

// inOrder returns the announced blocks, the earliest first.
func inOrder(w *engine.World) []*donburi.Entry {
	return slices.SortedFunc(w.All(pending), func(a, b *donburi.Entry) int {
		return cmp.Compare(pending.Get(a).serial, pending.Get(b).serial)
	})
}

// Fall is the system that drops the blocks that are due on a board at rest, a row at a time.
// It belongs before StageFlow, which then judges the board only when all have landed.
func Fall(w *engine.World) {
	well := engine.The(w, components.Well)
	if well.Phase != components.Ready || systems.JudgeByTop(w) == components.Lost {
		return
	}
	var taken [rules.MaxColumns]bool
	for block := range w.All(pending) {
		column := columnOf(w, block)
		if pairsUntilFall(w, block) > 0 || taken[column] {
			continue
		}
		taken[column] = true
		block.Remove()
		systems.SpawnBlock(w, column, 0, rules.Dead)
		w.Emit(engine.Event{Kind: engine.Hurt, At: view.Cell(column, 0)})
		well.Unsettle()
	}
}

func pairsUntilFall(w *engine.World, block *donburi.Entry) int {
	return pending.Get(block).due - engine.The(w, components.Tally).Landed
}

// columnOf visits the even columns and then the odd ones. It takes nothing from the world's
// Rand, so junk never changes the pairs that are dealt.
func columnOf(w *engine.World, block *donburi.Entry) int {
	columns := engine.The(w, systems.Rules).Columns
	turn := pending.Get(block).serial % columns
	evenColumns := (columns + 1) / 2
	if turn < evenColumns {
		return 2 * turn
	}
	return 2*(turn-evenColumns) + 1
}
