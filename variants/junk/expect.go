package junk

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
)

// expected is an announced block, as the screen shows it.
type expected struct {
	column int
	pairs  int // that land before it falls
}

// Expect returns a [bot.Evaluation]'s Between for the junk that is announced now, or nil if there
// is none. Each target is taken to call off so many blocks.
func Expect(w *engine.World, cancelledPerTarget int) func(*rules.Board, bot.Drop) {
	var blocks []expected
	for _, block := range inOrder(w) {
		blocks = append(blocks, expected{column: columnOf(w, block), pairs: pairsUntilFall(w, block)})
	}
	if len(blocks) == 0 {
		return nil
	}
	return func(board *rules.Board, drop bot.Drop) {
		cancelled := min((drop.TargetsBefore+drop.Vanished)*cancelledPerTarget, len(blocks))
		for _, block := range blocks[cancelled:] {
			row := board.Laws().Rows - 1 - board.Height(block.column)
			if block.pairs == drop.PairsBefore+1 && row >= 0 {
				board.Set(block.column, row, rules.Dead)
			}
		}
	}
}
