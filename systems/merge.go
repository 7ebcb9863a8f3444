package systems

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/view"
)

// Merge carries out one wave of merges on a settled board, and holds its results on show.
// A settled board with nothing to merge is at rest.
func Merge(w *engine.World) {
	well := engine.The(w, components.Well)
	switch well.Phase {
	case components.Resolve:
		mergeWave(w, well)
	case components.Reveal:
		well.Wait--
	}
}

func mergeWave(w *engine.World, well *components.WellData) {
	board := Snapshot(w)
	wave := board.Wave(nil)
	if len(wave) == 0 {
		well.Resolved()
		return
	}
	grid := Blocks(w)
	for _, run := range wave {
		MergeRun(w, grid.read(run), grid[run.Column][run.Row])
	}
	ShowWave(w)
}

// read returns the blocks of a run in reading order, which is rightward or downward.
func (g *Grid) read(run rules.Run) []*donburi.Entry {
	blocks := make([]*donburi.Entry, run.Length)
	for i := range blocks {
		column, row := run.Cell(i)
		blocks[i] = g[column][row]
	}
	if run.Vertical {
		slices.Reverse(blocks)
	}
	return blocks
}

// MergeRun works out blocks that read number, operator, number, and leaves the result in one of the
// numbers. A plugin that finds runs of its own calls it [OnSettled], and then [ShowWave].
func MergeRun(w *engine.World, run []*donburi.Entry, result *donburi.Entry) {
	laws := &engine.The(w, Rules).Laws
	cells := make([]rules.Cell, 0, rules.MaxRows)
	for _, block := range run {
		cell := CellOf(block)
		checkSign(laws, cell)
		cells = append(cells, cell)
		if block != result {
			absorb(w, block, result)
		}
	}
	value, ok := laws.Evaluate(cells)
	becomeResult(result, value, ok)

	event := eventAbout(result, engine.Merged)
	event.Value = value
	event.Depth = engine.The(w, components.Well).Waves + 1
	event.Text = laws.Spell(cells)
	w.Emit(event)
}

// ShowWave counts the runs that have merged in this tick as one wave, and holds their results on show.
func ShowWave(w *engine.World) {
	var expressions []string
	for _, event := range w.Events() {
		if event.Kind == engine.Merged {
			expressions = append(expressions, event.Text)
		}
	}
	engine.The(w, components.Well).Show(strings.Join(expressions, " · "), revealTicks)
}

func absorb(w *engine.World, block, result *donburi.Entry) {
	event := eventAbout(block, engine.Absorbed)
	event.To = view.At(*components.Position.Get(result))
	w.Emit(event)
	block.Remove()
}

// becomeResult makes a number the result of its run. A result is a usual block, whatever kind went into it.
func becomeResult(block *donburi.Entry, value int, ok bool) {
	kind := KindOf(block)
	if kind != nil {
		kind.TakeOff(block)
	}
	components.Value.SetValue(block, value)
	block.AddComponent(components.Fresh)
	if !ok {
		block.AddComponent(components.NoResult)
	}
}

// checkSign panics on an operator that the laws cannot work out.
func checkSign(laws *rules.Laws, cell rules.Cell) {
	_, known := laws.Operator(cell)
	if cell.IsOperator() && !known {
		panic(fmt.Sprintf("systems: no operator has the Sign %d; use one of package components, "+
			"or add yours with systems.DealOperator or classic.WithOperator", cell.Sign()))
	}
}
