package apptest

import (
	"slices"
	"strings"
	"time"

	"puyo64/engine"
	"puyo64/view"
)

// DropPair makes a move as the solver writes it, such as "+4@1", and lets the board come to rest.
func (d *Driver) DropPair(move string) {
	blocks, column, _ := strings.Cut(move, "@")
	if strings.ContainsAny(blocks[:1], "+-x/") {
		d.Tap(engine.KeyUp)
	}
	d.Tap(engine.Key(rune(column[0]+1)), engine.KeySpace)
	d.Wait(5 * time.Second)
}

// PairOn returns the two tiles of the pair in play, the left one first.
func PairOn(board *view.Board) []view.Tile {
	pair := slices.DeleteFunc(slices.Clone(board.Tiles), func(t view.Tile) bool { return t.Style&view.Active == 0 })
	slices.SortFunc(pair, func(a, b view.Tile) int { return a.At.X - b.At.X })
	return pair
}
