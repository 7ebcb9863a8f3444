package classic

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// hint shows where the strongest bot would land the pair in play.
func hint(w *engine.World, _ int) engine.Advice {
	column, blocks, ok := bot.Bot(bot.Strong).Suggest(w)
	if !ok {
		return engine.Advice{}
	}
	advice, board := engine.Advice{Text: "Try the marked place"}, systems.Snapshot(w)
	if pair, _ := systems.PairOf(w); systems.CellOf(pair.Left) != blocks[0] {
		advice.Text = "Flip, and try the marked place"
	}
	for i, cell := range blocks {
		row := board.Laws().Rows - 1 - board.Height(column+i)
		advice.Tiles = append(advice.Tiles, Tile(board.Laws(), cell, view.Cell(column+i, row)))
	}
	return advice
}

// demo plays slowly enough to be followed.
func demo() engine.Pilot {
	return bot.Bot(bot.Strong).Pilot(bot.Pace{Press: 10, Pair: 50})
}
