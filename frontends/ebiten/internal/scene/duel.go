package scene

import (
	"slices"

	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

// The measures of a rival's corner.
const (
	rivalWidth = 100
	rivalName  = 50
)

// playsAgainst reports whether a small window has one person's board, which is the first, and a rival's.
func (s *Scene) playsAgainst(screen *view.Screen) bool {
	isSmall := s.portrait() || s.options.Touch && s.window.H < 480
	steersSecond := slices.ContainsFunc(screen.Keys, func(h view.KeyHint) bool { return h.Board == 1 })
	return isSmall && len(screen.Boards) == 2 && HandlingOf(screen) == Dropping && !steersSecond
}

// duel gives the player's board the room, and shows the rival's small beside it, without its panels.
// In a tall window the player's own panels stand under that.
func (s *Scene) duel(page rect, boards []view.Board) {
	own := boards[0]
	side := page.CutRight(rivalWidth)
	page.CutRight(gap)
	if s.portrait() {
		own.Left, own.Right = nil, nil
	}
	s.player(0, &own, page, 0)
	var panels []view.Panel
	if s.portrait() {
		panels = slices.Concat(boards[0].Right, boards[0].Left)
	}
	s.rival(&side, &boards[1], s.columnHeight(withoutNotes(panels, 0), smallPanel, side.W))
	s.panelColumn(side, panels)
}

// rival takes the top of a column for the second board, under its name, and leaves at least a height below.
func (s *Scene) rival(column *rect, board *view.Board, left float64) {
	s.name(column.CutTop(rivalName), board)
	column.CutTop(2)
	room := *column
	room.H = clamp(column.H-left-gap, column.W*0.6, column.W*1.5)
	cell, box := s.placeBoard(board, room)
	column.CutTop(box.Bottom() - column.Y + gap)
	g := s.board(1, board, box, cell)
	s.effects(g, &s.boards[1], board, motion.Ripple, motion.Sweep)
}
