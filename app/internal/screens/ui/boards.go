package ui

import (
	"puyo64/engine"
	"puyo64/view"
)

// Look has a mode fill a board for each world, reusing the storage of boards. It leaves out the
// aids that the player has turned off.
func Look(s *Shell, mode *engine.Mode, session *engine.Session, boards []view.Board) []view.Board {
	worlds := session.Worlds()
	if len(boards) != len(worlds) {
		boards = make([]view.Board, len(worlds))
	}
	for i, w := range worlds {
		board := &boards[i]
		board.Language = s.Language
		board.Reset()
		mode.Look(w, board)
		if !s.Library.Store.Settings().Ghost {
			removeAids(board)
		}
	}
	return boards
}

func removeAids(board *view.Board) {
	board.Ghost = view.Ghost{}
	for i := range board.Tiles {
		board.Tiles[i].Note = ""
	}
}
