package paint

import (
	"image"
	"slices"
	"time"

	"puyo64/view"
)

// drawPlay draws boards with their panels. Text that has no room above or below a board joins the
// panels, always on the same side: the title and the keys on the left, and the rest on the right.
func (p *Painter) drawPlay(s *view.Screen, area image.Rectangle) (fits bool) {
	var inspector image.Rectangle
	if s.Inspector != nil {
		area, inspector = splitForInspector(area)
	}
	if s.Chart != nil {
		p.drawChart(takeBottom(&area, clamp(area.Dy()/6, minChartRows, 9)), s.Chart)
	}
	if len(s.Boards) == 0 {
		p.placeDialog(s, area, area)
		p.drawFooter(s, &area)
		return true
	}
	p.layouts = layOut(s.Boards, area)
	if p.layouts == nil {
		return false
	}
	p.placeDialogAmongBoards(s, area)
	keys := s.Keys
	if s.Inspector != nil {
		p.drawInspector(inspector, s.Inspector, keys)
		keys = nil
	}
	footer := p.placeKeys(keys, area)
	for i := range p.layouts {
		l := &p.layouts[i]
		p.drawBoard(l)
		p.placeTitle(s, l)
		p.placePanels(l)
		p.placeCaptions(l)
	}
	p.drawColumns(s)
	p.drawPlayStatus(s, footer)
	return true
}

// CanDrawBoardsAlone reports whether a screen is enough like the last picture for [Painter.DrawBoards].
func (p *Painter) CanDrawBoardsAlone(s *view.Screen) bool {
	hasDialog := s.Dialog != nil || !p.dialogArea.Empty()
	return !hasDialog && p.layouts != nil && len(p.layouts) == len(s.Boards) && p.isLastPictureOf(s)
}

func (p *Painter) isLastPictureOf(s *view.Screen) bool {
	return p.drawnCut == s.Cut && p.drawnSize == p.Size
}

// DrawBoards brings only the boards of the last picture up to date, which is quicker than [Painter.Draw].
func (p *Painter) DrawBoards(s *view.Screen, now time.Duration) {
	p.now = now
	for i := range p.layouts {
		l := &p.layouts[i]
		l.board = &s.Boards[i]
		p.Fill(l.frame, p.Page)
		p.drawBoard(l)
	}
}

func (p *Painter) placePanels(l *boardLayout) {
	sides := [][]view.Panel{l.board.Left, l.board.Right}
	if len(l.columns) == 1 {
		sides = [][]view.Panel{slices.Concat(l.board.Right, l.board.Left)}
	}
	for i, panels := range sides {
		c := &l.columns[i]
		for j := range panels {
			c.top = append(c.top, p.panel(&panels[j], l, c))
		}
	}
	if l.board.ShowsBadges() {
		l.firstColumn().top = append(l.firstColumn().top, p.badges(l.board))
	}
}

// placeKeys draws the key hints across the screen, if that leaves a row for captions, and returns
// their place. Otherwise they join a column, and the result is empty.
func (p *Painter) placeKeys(hints []view.KeyHint, area image.Rectangle) image.Rectangle {
	if len(hints) == 0 {
		return image.Rectangle{}
	}
	last := &p.layouts[len(p.layouts)-1]
	band := image.Rect(area.Min.X, last.below.Min.Y, area.Max.X, area.Max.Y)
	band = takeTop(&band, 2*textRows+1)
	takeTop(&band, 1)
	keys := p.keyHints(hints)
	if band.Empty() || !p.fits(keys, band) {
		last.firstColumn().bottom = append(last.firstColumn().bottom, keys)
		return image.Rectangle{}
	}
	footer := takeBottom(&band, p.measure(keys, band.Dx()))
	p.show(keys, footer)
	for i := range p.layouts {
		below := &p.layouts[i].below
		below.Max.Y = min(below.Max.Y, footer.Min.Y)
	}
	return footer
}

func (p *Painter) drawColumns(s *view.Screen) {
	game := spacingKey{size: p.Size, title: s.Title, boardTitle: s.Boards[0].Title}
	isFirstFrame := game != p.spacings.game
	if isFirstFrame {
		p.spacings = spacingMemory{game: game}
	}
	for player := range p.layouts {
		for i := range p.layouts[player].columns {
			c := &p.layouts[player].columns[i]
			p.chooseSpacing(c, &p.spacings.spacings[player][i], isFirstFrame)
			p.drawColumn(c)
		}
		l := &p.layouts[player]
		if free := &l.lastColumn().free; l.board.Face.Known() && free.Dy() >= faceSize.Y && free.Dx() >= faceSize.X {
			p.drawFace(narrowed(takeTop(free, faceSize.Y), faceSize.X).Min, l.board.Face)
		}
	}
}

// drawPlayStatus draws the notice last, so that nothing moves for it: in free rows if there are
// enough, and otherwise over the key hints.
func (p *Painter) drawPlayStatus(s *view.Screen, footer image.Rectangle) {
	if s.Notice == "" && s.Progress == nil {
		return
	}
	status := p.status(s)
	last := &p.layouts[len(p.layouts)-1]
	freeBelow := image.Rect(footer.Min.X, last.below.Min.Y, footer.Max.X, last.below.Max.Y)
	if !footer.Empty() && p.fits(status, freeBelow) && freeBelow.Max.Y == footer.Min.Y {
		p.showAtBottom(&freeBelow, status)
		return
	}
	for i := range last.columns {
		c := &last.columns[i]
		if c.isPadded() && p.fits(status, c.free) {
			p.drawCard(c, status, takeBottom(&c.free, p.measure(status, c.free.Dx())))
			return
		}
	}
	p.drawOverKeys(status, footer, last.firstColumn())
}

func (p *Painter) drawOverKeys(status block, footer image.Rectangle, c *column) {
	place := footer
	if footer.Empty() {
		place = image.Rect(c.area.Min.X, c.free.Max.Y, c.area.Max.X, c.area.Max.Y)
	}
	place.Min.Y = min(place.Min.Y, place.Max.Y-p.measure(status, place.Dx()))
	p.Fill(place, p.Page)
	p.buttons = slices.DeleteFunc(p.buttons, func(b button) bool { return b.area.Overlaps(place) })
	p.showAtBottom(&place, status)
}
