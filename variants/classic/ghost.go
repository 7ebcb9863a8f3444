package classic

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// foresee drops the pair on a copy of the board, by the rules that the systems will follow.
func foresee(board rules.Board, pair systems.Pair, ghost *view.Ghost) {
	laws := board.Laws()
	for _, block := range [2]*donburi.Entry{pair.Left, pair.Right} {
		column := components.Position.Get(block).Column
		row := laws.Rows - 1 - board.Height(column)
		board.Set(column, row, systems.CellOf(block))
		tile := liveTile(laws, block)
		tile.ID, tile.Style, tile.Note, tile.At = 0, 0, "", view.Cell(column, row)
		ghost.Tiles = append(ghost.Tiles, tile)
	}
	for wave := board.Wave(nil); len(wave) > 0; wave = board.Wave(wave[:0]) {
		for _, run := range wave {
			ghost.Lines = append(ghost.Lines, board.Expression(run))
			if ghost.Mark != view.Hit { // a hit is the news, whatever merges after it
				ghost.Mark = markOf(run.Result, laws.Target)
				ghost.Result = numberTile(laws, run.Result, view.Cell(run.Column, run.Row))
			}
		}
		board.Merge(wave)
		board.Settle()
	}
}

func markOf(result, target int) view.Mark {
	switch {
	case result == 0:
		return view.Zero
	case result == target:
		return view.Hit
	case result > target:
		return view.Over
	}
	return view.Under
}
