package systems

import (
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/view"
)

// Merge carries out one wave of merges on a settled board, and holds its results on show.
// A settled board with nothing to merge is at rest.
func Merge(w *engine.World) {
	switch well := engine.The(w, components.Well); well.Phase {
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
		well.Phase = components.Ready
		return
	}
	well.Phase, well.Wait = components.Reveal, revealTicks
	well.Waves++
	grid := Blocks(w)
	expressions := make([]string, len(wave))
	for i, run := range wave {
		expressions[i] = board.Expression(run)
		absorb(w, &grid, run)

		result := grid[run.Column][run.Row]
		components.Value.SetValue(result, run.Result)
		result.AddComponent(components.Fresh)
		event := eventAbout(result, engine.Merged)
		event.Value, event.Depth, event.Text = run.Result, well.Waves, expressions[i]
		w.Emit(event)
	}
	well.Expression = strings.Join(expressions, " · ")
}

// absorb removes all of a run but the block that takes the result.
func absorb(w *engine.World, grid *Grid, run rules.Run) {
	for i := 1; i < run.Length; i++ {
		column, row := run.Cell(i)
		block := grid[column][row]
		event := eventAbout(block, engine.Absorbed)
		event.To = view.Cell(run.Column, run.Row)
		w.Emit(event)
		block.Remove()
	}
}
