package sokoban

import (
	"strings"

	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

func lessons() []view.Card {
	return []view.Card{
		{
			Title: "Push boxes onto goals",
			Text:  "Walk into a box to push it. The level is solved when every box is on a goal.",
			Pictures: []view.Picture{
				picture("#####", "#@$.#", "#####"),
				picture("#####", "# @*#", "#####"),
			},
		},
		{
			Title: "Think before you push",
			Text:  "You cannot pull a box, or push two at once. One in a corner is stuck, but moves can be undone.",
			Pictures: []view.Picture{
				picture("######", "#.@$ #", "#    #", "######"),
				picture("######", "#. @$#", "#    #", "######"),
			},
		},
	}
}

// picture draws a small level, with the keeper facing east.
func picture(rows ...string) view.Picture {
	level, err := parseLevel(strings.Join(rows, "\n"))
	if err != nil {
		panic(err)
	}
	tiles := appendScenery(nil, level.Board)
	for at, cell := range level.Board.All() {
		switch {
		case cell.Has(board.Box):
			tiles = append(tiles, crateTile(at, cell.Has(board.Goal)))
		case cell.Has(board.Player):
			tiles = append(tiles, keeperTile(at, east))
		}
	}
	return view.Picture{Columns: level.Board.Columns, Rows: level.Board.Rows, Tiles: tiles}
}
