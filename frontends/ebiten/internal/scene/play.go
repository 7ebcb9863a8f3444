package scene

import (
	"slices"

	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const (
	widestColumn    = 156
	narrowestColumn = 90
)

func (s *Scene) play(page rect, screen *view.Screen) {
	bar := s.playBar(&page, screen)
	if screen.Notice == "" {
		s.heading(bar, screen.Title, playSubtitle(screen), 20)
	} else { // in the title's place, so that the board does not move
		defer s.notice(bar, screen.Notice)
	}
	if screen.Timeline != nil {
		s.timeline(page.CutBottom(34), screen.Timeline)
	}
	boards := screen.Boards[:min(len(screen.Boards), len(s.boards))]
	for i := range boards {
		s.player(i, &boards[i], page.Cell(i, len(boards), 1, margin), len(boards) > 1)
	}
}

// playSubtitle puts the name of a lone board before the screen's own subtitle.
func playSubtitle(screen *view.Screen) string {
	switch {
	case len(screen.Boards) != 1 || screen.Boards[0].Title == "":
		return screen.Subtitle
	case screen.Subtitle == "" || screen.Subtitle == screen.Boards[0].Title:
		return screen.Boards[0].Title
	}
	return screen.Boards[0].Title + " · " + screen.Subtitle
}

// playBar takes room for the controls, and returns the bar that is left for the title.
func (s *Scene) playBar(page *rect, screen *view.Screen) rect {
	hints := screen.Keys
	if !s.options.Touch {
		s.keyStrip(page, hints, 1)
		return page.CutTop(34).Moved(0, -4)
	}
	corners := *page
	s.cornerButtons(&corners, hints)
	s.touchControls(page, pick(hints, func(h view.KeyHint) bool { return !isBack(h) && !isPause(h) && h.Label != "quit" }))
	if !s.portrait() {
		return page.CutTop(32).Moved(0, -6)
	}
	page.CutTop(fingertip + 2)
	return corners.CutTop(fingertip - 4)
}

// arrangement is where a board's panels go. What they leave of the area is for the board.
type arrangement struct {
	left, right []view.Panel
	above       [][]view.Panel
	column      float64 // the width of a column of panels
	room        rect
}

// arrange puts the panels on both sides of a board, unless one side or shelves above it make it much larger.
func arrange(board *view.Board, area rect, footer float64) arrangement {
	all := slices.Concat(board.Right, board.Left)
	area.CutBottom(footer)
	column := clamp(area.W/5.2, narrowestColumn, widestColumn)
	choices := []arrangement{
		{left: board.Left, right: board.Right, column: column},
		{right: all, column: max(column, min(area.W/4.2, 110))},
		{above: shelves(slices.Concat(board.Left, board.Right), area.W)},
	}
	best, bestCell := 0, 0.0
	for i := range choices {
		a := &choices[i]
		a.room = area
		a.room.CutTop(shelvesHeight(a.above))
		cell := 0.0
		if a.cutColumn(a.left, a.room.CutLeft) && a.cutColumn(a.right, a.room.CutRight) {
			cell = cellFor(board, a.room)
		}
		if cell > bestCell*1.12 {
			best, bestCell = i, cell
		}
	}
	return choices[best]
}

// cutColumn takes room for a column of panels, and reports whether they all fit in it.
func (a *arrangement) cutColumn(panels []view.Panel, cut func(float64) rect) bool {
	return len(panels) == 0 || panelSizes[len(panelSizes)-1].columnHeight(panels, a.column) <= cut(a.column+gap+2).H
}

// player draws one board with all that belongs to it.
func (s *Scene) player(index int, board *view.Board, area rect, named bool) {
	s.guide(&area, board.Guide)
	var name rect
	if named {
		name = area.CutTop(24)
	}
	footer := captionHeight(board, area)
	a := arrange(board, area, footer)
	cell, box := s.placeBoard(board, a.room)
	if named {
		name = rect{X: box.X, Y: box.Y - shelvesHeight(a.above) - name.H, W: box.W, H: name.H - 4}
		s.Label(name, board.Title, style{Size: 16, Heavy: true, Color: s.Theme.Text, Align: canvas.Center})
	}
	s.panels(a, area, box)
	g := s.board(index, board, box, cell)
	s.offer(box.Inset(-gap, -gap), Target{Role: Field, Index: index, Swipes: board.Frame == view.Map, origin: g.box(motion.Vec{})})
	x, _ := box.Middle()
	width := min(area.W, box.W+2*a.column+2*margin)
	x = clamp(x, area.X+width/2, area.Right()-width/2)
	s.caption(canvas.Around(x, box.Bottom()+footer/2+2, width, footer-4), board)
	s.effects(g, &s.boards[index], board, motion.Ripple, motion.Cheer)
}

// captionHeight does not depend on what there is to say, so that the board keeps its size.
func captionHeight(board *view.Board, area rect) float64 {
	if board.Frame == view.Well {
		return clamp(area.H/11, 36, 46)
	}
	return 26
}

// panels hug the board.
func (s *Scene) panels(a arrangement, area, box rect) {
	s.scorePanel = rect{}
	column := rect{Y: box.Y, W: a.column, H: box.H}
	if need := max(panelSizes[1].columnHeight(a.left, a.column), panelSizes[1].columnHeight(a.right, a.column)); need > box.H {
		column.H = min(need, a.room.H)
		column.Y = a.room.Y + (a.room.H-column.H)/2
	}
	s.panelColumn(column.Moved(box.X-gap-2-a.column, 0), a.left)
	s.panelColumn(column.Moved(box.Right()+gap+2, 0), a.right)
	height := shelvesHeight(a.above)
	s.panelShelves(rect{X: area.X, Y: box.Y - height, W: area.W, H: height}, a.above)
}

// guide takes the top of an area for a board's standing advice.
func (s *Scene) guide(area *rect, text string) {
	if text == "" {
		return
	}
	box := area.CutTop(clamp(30000/area.W, 48, 64))
	box = box.Centered(min(box.W, 680), box.H)
	area.CutTop(gap)
	s.card(box, radius)
	s.Outline(box, radius, 2, s.Theme.Good)
	s.Paragraph(box.Inset(margin, 3), text, style{Size: 15, Color: s.Theme.Text, Align: canvas.Center})
}
