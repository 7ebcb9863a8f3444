package ui

import (
	"slices"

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
		board.TranslateLabels()
		addTwistBadges(s, session, w, board)
		if w.Err() != nil {
			board.Banner.Lines = []string{s.Explain(w.Err())}
		}
		if !s.Library.Store.Settings().Ghost {
			removeAids(board)
		}
	}
	if len(boards) == 2 {
		gloat(&boards[0], &boards[1])
		gloat(&boards[1], &boards[0])
	}
	return boards
}

// gloat makes a calm face look pleased when its opponent is in trouble. It is done here because a mode's Look
// sees only its own world.
func gloat(own, opponent *view.Board) {
	isWarning := func(panel view.Panel) bool { return panel.Role == view.Warning }
	if own.Face.Known() && own.Face.Feeling == view.AtEase && slices.ContainsFunc(opponent.Right, isWarning) {
		own.Face.Feeling = view.Gleeful
	}
}

func removeAids(board *view.Board) {
	board.Ghost = view.Ghost{}
	removeNotes(board.Tiles)
	for _, panels := range []*[]view.Panel{&board.Left, &board.Right} {
		*panels = slices.DeleteFunc(*panels, func(panel view.Panel) bool { return panel.Forecast })
		for _, panel := range *panels {
			for _, picture := range panel.Pictures {
				removeNotes(picture.Tiles)
			}
		}
	}
}

func removeNotes(tiles []view.Tile) {
	for i := range tiles {
		tiles[i].Note = ""
	}
}
