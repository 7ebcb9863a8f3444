package classic

import (
	"puyo64/rules"
	"puyo64/view"
)

func lessons() []view.Card {
	return []view.Card{
		lesson("Merging", "Number, operator, number in a line merges: a row into its left end, a column into its foot.",
			"2 + 4 . ."),
		lesson("Make 64", "Exactly 64 vanishes. Big numbers show what they still need. Keep below the danger line!",
			"56 + 8 . ."),
		lesson("Difference", "Minus is the distance between two numbers, so their order does not matter.",
			"2 - 8 . ."),
		lesson("Addition goes first", "In a long line all the additions are done before any difference: 70 − (4 + 2) = 64.",
			"70 - 4 + 2"),
		lesson("Dead blocks", "A result of zero becomes a dead block, which joins nothing.",
			"4 - 4 . ."),
		lesson("Rows before columns", "When a row and a column are both ready, the row merges and the column may lose its number.",
			"2 . . . .", "+ . . . .", "4 - 4 . ."),
	}
}

// lesson pictures a board before and after its first wave, as the rules work it out.
func lesson(title, text string, rows ...string) view.Card {
	laws := rules.Classic().Laws
	board, err := laws.ParseBoard(rows)
	if err != nil {
		panic(err)
	}
	before, wave := Picture(&board), board.Wave(nil)
	board.Merge(wave)
	after := Picture(&board)
	if laws.Fate(wave[0].Result) == rules.Vanishes {
		after.Tiles = []view.Tile{numberTile(laws, laws.Target, view.Point{})}
		after.Tiles[0].Style = view.Lit
	}
	return view.Card{Title: title, Text: text, Pictures: []view.Picture{before, after}}
}
