package scene

import (
	"cmp"
	"slices"

	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const (
	widestColumn    = 156
	narrowestColumn = 76
	columnGap       = gap + 2
	progressHeight  = 44
)

func (s *Scene) play(page rect, screen *view.Screen) {
	bar := s.playBar(&page, screen)
	if screen.Dialog == nil { // or else the notice is drawn over its scrim
		s.unsaid = cmp.Or(screen.Notice, s.coaching(screen))
	}
	if !s.noticeIn(bar) {
		s.heading(bar, screen.Title, playSubtitle(screen), 20)
	}
	if screen.Timeline != nil {
		s.timeline(page.CutBottom(s.finger-gap), screen.Timeline)
	}
	if screen.Progress != nil {
		s.progress(page.CutBottom(progressHeight), screen.Progress)
	}
	if screen.Chart != nil {
		s.chart(s.chartPlace(&page), screen.Chart)
	}
	if screen.Inspector != nil {
		s.inspector(s.inspectorPlace(&page), screen.Inspector)
	}
	boards := screen.Boards[:min(len(screen.Boards), len(s.boards))]
	if s.playsAgainst(screen) {
		s.duel(page, boards)
		return
	}
	if len(boards) != 1 && s.unsaid != "" {
		s.noticeIn(page.CutBottom(s.noticeHeight(page, s.unsaid)))
	}
	for i := range boards {
		s.player(i, &boards[i], page.Cell(i, len(boards), 1, margin), nameHeight(boards))
	}
}

// nameHeight returns the room for a name above each board: none for a lone board, and more for a face.
func nameHeight(boards []view.Board) float64 {
	switch {
	case len(boards) < 2:
		return 0
	case boards[0].Face.Known() || boards[1].Face.Known():
		return 56
	}
	return 24
}

// name heads a board with its player's face and name.
func (s *Scene) name(r rect, board *view.Board) {
	words := style{Size: clamp(r.H/2.4, 16, 20), Heavy: true, Color: s.Theme.Text, Align: canvas.Center}
	if board.Face.Known() {
		r = r.Centered(min(r.H+s.Width(board.Title, words)+gap, r.W), r.H)
		s.face(r.CutLeft(min(r.H, r.W*0.56)), board.Face)
	}
	s.Label(r.Moved(0, max(r.H-24, 0)/4), board.Title, words)
}

// chartPlace is under the boards in a tall window, and beside them in a wide one.
func (s *Scene) chartPlace(page *rect) rect {
	if !s.portrait() {
		side := page.CutRight(page.W * 0.4)
		return side.Centered(side.W-gap, min(side.H, 240))
	}
	strip := page.CutBottom(clamp(page.H/5, 84, 130))
	page.CutBottom(gap / 2)
	return strip
}

func (s *Scene) inspectorPlace(page *rect) rect {
	if s.portrait() {
		return page.CutBottom(page.H * 0.42)
	}
	place := page.CutRight(page.W * 0.42)
	page.CutRight(gap)
	return place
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
	if !s.options.Touch {
		s.keyStrip(page, screen.Keys, 1)
		return page.CutTop(34).Inset(0, -1).Moved(0, -4)
	}
	c := controlsOf(screen)
	if s.portrait() {
		s.controlsBelow(page, c)
		return s.controlsAbove(page, screen.Keys, c.tools)
	}
	corners := *page
	s.cornerButtons(&corners, screen.Keys)
	s.controlsBeside(page, c)
	return page.CutTop(28).Inset(0, -4).Moved(0, -6)
}

// arrangement is where a board's panels go. What they leave of the area is for the board.
type arrangement struct {
	left, right []view.Panel
	above       [][]view.Panel
	column      float64 // the width of a column of panels
	room        rect
}

// arrange puts the panels on both sides of a board, unless one side, shelves above it or both make it much larger.
func (s *Scene) arrange(board *view.Board, area rect) arrangement {
	column := clamp(area.W/5.2, narrowestColumn, widestColumn)
	lone := max(column, min(area.W/4.7, 110))
	choices := []arrangement{
		{left: board.Left, right: board.Right, column: column},
		{right: slices.Concat(board.Right, board.Left), column: lone},
		{right: board.Right, column: lone, above: s.shelves(board.Left, area.W)},
		{above: s.shelves(slices.Concat(board.Left, board.Right), area.W)},
	}
	best, bestCell := 0, 0.0
	for i := range choices {
		a := &choices[i]
		a.leaveRoom(area)
		cell := cellFor(board, a.room)
		if s.columnsFit(*a) && cell > bestCell*1.12 {
			best, bestCell = i, cell
		}
	}
	return choices[best]
}

func (a *arrangement) leaveRoom(area rect) {
	area.CutTop(shelvesHeight(a.above))
	if len(a.left) > 0 {
		area.CutLeft(a.column + columnGap)
	}
	if len(a.right) > 0 {
		area.CutRight(a.column + columnGap)
	}
	a.room = area
}

// columnsFit does not count the panels' notes. They come and go in play, and the board must not move when they do.
func (s *Scene) columnsFit(a arrangement) bool {
	a.left, a.right = withoutNotes(a.left, 0), withoutNotes(a.right, 0)
	return s.columnsHeight(a, smallPanel) <= a.room.H
}

func (s *Scene) columnsHeight(a arrangement, size panelSize) float64 {
	return max(s.columnHeight(a.left, size, a.column), s.columnHeight(a.right, size, a.column))
}

// player draws one board with all that belongs to it.
func (s *Scene) player(index int, board *view.Board, area rect, nameHeight float64) {
	whole := area
	s.guide(&area, board.Guide)
	s.badges(&area, board)
	area.CutTop(nameHeight)
	footer := s.captionPlace(&area, board)
	a := s.arrange(board, area)
	cell, box := s.placeBoard(board, a.room)
	filled := s.panels(a, area, box)
	span := spanRound(box, area)
	if nameHeight > 0 {
		s.name(rect{X: box.X, Y: filled.Y - nameHeight, W: box.W, H: nameHeight - 4}, board)
	}
	g := s.board(index, board, box, cell)
	s.offerBoard(index, board, whole, box, g)
	if !s.noticeIn(footer) {
		s.caption(rect{X: span.X, Y: filled.Bottom() + 4, W: span.W, H: footer.H - 4}, board)
	}
	s.effects(g, &s.boards[index], board, motion.Ripple, motion.Chain)
	s.cheer(box, board.Cheer)
}

// spanRound returns the part of an area's width that is centred on a board, or all of it if that is narrow.
func spanRound(board, area rect) rect {
	x, _ := board.Middle()
	half := min(x-area.X, area.Right()-x)
	if half < 130 {
		return area
	}
	return rect{X: x - half, W: 2 * half}
}

// offerBoard makes a board answer a pointer, with the room beside it and, generously, its piece.
func (s *Scene) offerBoard(index int, board *view.Board, area, box rect, g grid) {
	origin := g.box(motion.Vec{})
	s.offer(area, Target{Role: Beside, Index: index, origin: origin})
	s.offer(box.Inset(-gap/2, -gap/2), Target{Role: Board, Index: index, origin: origin})
	piece := pieceBox(g, board)
	if !piece.Empty() {
		piece = piece.Centered(max(piece.W+gap, s.finger), max(piece.H+g.cell, s.finger))
		s.offer(piece.Intersect(area), Target{Role: Piece, Index: index, origin: origin})
	}
}

// captionPlace takes the foot of an area for a board's caption. The board gives way only to a notice that
// fits nowhere else.
func (s *Scene) captionPlace(area *rect, board *view.Board) rect {
	footer := rect{W: area.W, H: captionHeight(board, *area)}
	if _, fits := s.noticeStyleIn(footer, s.unsaid); !fits {
		footer.H = s.noticeHeight(*area, s.unsaid)
	}
	return area.CutBottom(footer.H)
}

// captionHeight does not depend on what there is to say, so that the board keeps its size.
func captionHeight(board *view.Board, area rect) float64 {
	if board.Frame == view.Well {
		return clamp(area.H/12, 34, 46)
	}
	return 26
}

// panels hug the board. It returns the box round the board and all of them.
func (s *Scene) panels(a arrangement, area, box rect) rect {
	s.scorePanel = rect{}
	column := rect{Y: box.Y, W: a.column, H: box.H}
	need := s.columnsHeight(a, mediumPanel)
	if need > box.H {
		column.H = min(need, a.room.H)
		column.Y = a.room.Y + (a.room.H-column.H)/2
	}
	s.panelColumn(column.Moved(box.X-columnGap-a.column, 0), a.left)
	s.panelColumn(column.Moved(box.Right()+columnGap, 0), a.right)
	height := shelvesHeight(a.above)
	shelves := rect{X: area.X, Y: column.Y - height, W: area.W, H: height}
	s.panelShelves(shelves, a.above)
	return box.Union(shelves).Union(column.Moved(box.X, 0))
}

// guide takes the top of an area for a board's standing advice.
func (s *Scene) guide(area *rect, text string) {
	if text == "" {
		return
	}
	words := style{Size: 15, Color: s.Theme.Text, Align: canvas.Center}
	if area.H < 400 || s.portrait() && area.H < 600 {
		words.Size = 13
	}
	width := min(area.W, 680)
	box := area.CutTop(s.Height(text, width-2*margin, words, 4) + gap)
	box = box.Centered(width, box.H)
	area.CutTop(gap - 2)
	if s.noticeIn(box) {
		return
	}
	s.card(box, radius)
	s.Outline(box, radius, 2, s.Theme.Good)
	s.Paragraph(box.Inset(margin, 3), text, words)
}
