package systems

import (
	"fmt"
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
	var expressions []string
	for _, run := range wave {
		expression := board.Expression(run)
		expressions = append(expressions, expression)
		absorb(w, &grid, run)
		result := grid[run.Column][run.Row]
		becomeResult(result, run)

		event := eventAbout(result, engine.Merged)
		event.Value = run.Result
		event.Depth = well.Waves + 1
		event.Text = expression
		w.Emit(event)
	}
	well.Show(strings.Join(expressions, " · "), revealTicks)
}

// absorb removes all of a run but the block that takes the result.
func absorb(w *engine.World, grid *Grid, run rules.Run) {
	for i := 1; i < run.Length; i++ {
		column, row := run.Cell(i)
		block := grid[column][row]
		checkSign(w, block)
		event := eventAbout(block, engine.Absorbed)
		event.To = view.Cell(run.Column, run.Row)
		w.Emit(event)
		block.Remove()
	}
}

func becomeResult(block *donburi.Entry, run rules.Run) {
	components.Value.SetValue(block, run.Result)
	block.AddComponent(components.Fresh)
	if run.NoResult {
		block.AddComponent(components.NoResult)
	}
}

// checkSign panics on an operator that the laws cannot work out.
func checkSign(w *engine.World, block *donburi.Entry) {
	cell := CellOf(block)
	_, known := engine.The(w, Rules).Operator(cell)
	if cell.IsOperator() && !known {
		panic(fmt.Sprintf("systems: no operator has the Sign %d; use one of package components, "+
			"or add yours with classic.WithOperator or rules.Laws.With", cell.Sign()))
	}
}
