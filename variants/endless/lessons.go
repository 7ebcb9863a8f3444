package endless

import (
	"puyo64/variants/classic"
	"puyo64/variants/sweep"
	"puyo64/view"
)

func lessons() []view.Card {
	return []view.Card{
		lesson("A 64 sweeps",
			"In Endless, Zen, Sprint, Daily and Versus a 64 takes the operators and dead blocks "+
				"from the eight cells round it, and each of them pays.",
			"4 . 8 . .", "+ * - . .", "* 48 + 16 ."),
		lesson("Over 64 dies",
			"In those modes a result over 64 becomes a dead block. "+
				"A 64 within 12 pairs of the last raises your streak, up to ×8.",
			"56 + 16 . ."),
		lesson("Junk",
			"Go too long without a 64 in Endless, and two dead blocks are announced over their columns. "+
				"They fall two pairs later, unless a 64 calls them off.",
			"* . * . .", ". . . . .", "8 + . 32 ."),
	}
}

// lesson pictures a board before it merges and when it is at rest.
func lesson(title, text string, rows ...string) view.Card {
	board, err := sweep.Config(stageAt(1)).ParseBoard(rows)
	if err != nil {
		panic(err)
	}
	before := classic.Picture(&board)
	board.Resolve()
	return view.Card{Title: title, Text: text, Pictures: []view.Picture{before, classic.Picture(&board)}, Usual: true}
}
