package endless

import (
	"math"
	"slices"
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// noticePairs is how many pairs land between the announcement of junk and its fall.
const noticePairs = 2

type junkData struct {
	serial int // in the order of announcement
	due    int // it falls after this pair, as Tally.Landed counts
}

// column visits every column in turn. It takes nothing from the world's Rand, so junk never
// changes the pairs that are dealt.
func (j *junkData) column() int { return j.serial * 2 % laws.Columns }

var (
	// junk is a dead block that has been announced. It has no position yet.
	junk = donburi.NewComponentType[junkData]()
	// announced counts them, and exists once.
	announced = donburi.NewComponentType[int]()
)

// Announce warns of dead blocks, which [Junk] lets fall two pairs from now.
func Announce(w *engine.World, blocks int) {
	if blocks == 0 {
		return
	}
	serial, due := engine.The(w, announced), engine.The(w, components.Tally).Landed+noticePairs
	for range blocks {
		w.Spawn(engine.With(junk, junkData{*serial, due}))
		*serial++
	}
	w.Emit(engine.Event{Kind: engine.Warned, Value: blocks})
}

// Cancel calls off up to so many announced blocks, the earliest first, and returns how many.
func Cancel(w *engine.World, blocks int) int {
	waiting := slices.Collect(w.All(junk))
	slices.SortFunc(waiting, func(a, b *donburi.Entry) int { return junk.Get(a).serial - junk.Get(b).serial })
	blocks = min(blocks, len(waiting))
	for _, block := range waiting[:blocks] {
		block.Remove()
	}
	return blocks
}

// Junk is the system that drops announced blocks on a board at rest, a row at a time.
// It belongs before StageFlow, which then judges the board only when all have landed.
func Junk(w *engine.World) {
	well := engine.The(w, components.Well)
	if well.Phase != components.Ready || systems.JudgeByTop(w) == components.Lost {
		return
	}
	var taken [rules.MaxColumns]bool
	for block := range w.All(junk) {
		if j := *junk.Get(block); j.due <= engine.The(w, components.Tally).Landed && !taken[j.column()] {
			block.Remove()
			systems.SpawnBlock(w, j.column(), 0, rules.Dead)
			w.Emit(engine.Event{Kind: engine.Hurt, At: view.Cell(j.column(), 0)})
			taken[j.column()], well.Phase = true, components.Settle
		}
	}
}

// DrawJunk marks the columns that junk will fall in, and returns a panel that says how much and when.
func DrawJunk(w *engine.World, b *view.Board) view.Panel {
	if w.Count(junk) == 0 {
		return view.Panel{Label: "Junk", Value: "0", Note: "none coming"}
	}
	var threatened [rules.MaxColumns]bool
	due := math.MaxInt
	for block := range w.All(junk) {
		j := junk.Get(block)
		threatened[j.column()], due = true, min(due, j.due)
	}
	for column := range laws.Columns {
		if threatened[column] { // under the other tiles, for the pair passes over it
			b.Tiles = slices.Insert(b.Tiles, 0, view.Tile{At: view.Cell(column, 0), Shape: view.Dead, Style: view.Faint})
		}
	}
	panel := view.Panel{Role: view.Warning, Label: "Junk", Value: strconv.Itoa(w.Count(junk)), Note: "falls now"}
	if left := due - engine.The(w, components.Tally).Landed; left > 0 {
		panel.Note = "after " + pairs(left)
	}
	return panel
}
