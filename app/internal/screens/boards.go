package screens

import (
	"puyo64/engine"
	"puyo64/view"
)

// look has a mode fill a board for each world, reusing the storage of boards. It leaves out the
// aids that the player has turned off.
func (s *Shell) look(mode *engine.Mode, session *engine.Session, boards []view.Board) []view.Board {
	worlds := session.Worlds()
	if len(boards) != len(worlds) {
		boards = make([]view.Board, len(worlds))
	}
	for i, w := range worlds {
		board := &boards[i]
		board.Language = s.Language
		board.Reset()
		mode.Look(w, board)
		if !s.library.Store.Settings().Ghost {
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

// stillLife pictures a game as it begins, with no panels. Its tiles have no IDs, because they do
// not follow from those of the last picture.
func (s *Shell) stillLife(mode *engine.Mode, setup engine.Setup) []view.Board {
	session, err := engine.NewSession(*mode, setup)
	if err != nil {
		return nil
	}
	board := s.look(mode, session, nil)[0]
	for i := range board.Tiles {
		board.Tiles[i].ID = 0
	}
	return []view.Board{{
		Frame:      board.Frame,
		Columns:    board.Columns,
		Rows:       board.Rows,
		Tiles:      board.Tiles,
		Focus:      board.Focus,
		DangerRows: board.DangerRows,
	}}
}
