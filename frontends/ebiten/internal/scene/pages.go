package scene

import (
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const widestPage = 860

// smallestExhibit is the least cell at which a board beside a menu is worth showing.
const smallestExhibit = 20

func (s *Scene) home(page rect, screen *view.Screen) {
	s.pageKeys(&page, screen)
	page = page.Centered(min(page.W, widestPage), page.H).Inset(0, 4)
	if s.portrait() {
		s.logo(page.CutTop(clamp(page.H/5, 84, 150)), screen.Subtitle)
		s.menuCard(page, screen)
		return
	}
	s.menuCard(page.CutRight(page.W*0.5), screen)
	page.CutRight(2 * margin)
	if len(screen.Boards) == 0 {
		s.logo(page.Centered(page.W, 150), screen.Subtitle)
		return
	}
	s.logo(page.CutTop(clamp(page.H/4.4, 84, 130)), screen.Subtitle)
	caption := page.CutBottom(captionHeight(&screen.Boards[0], page))
	s.caption(caption.Inset(0, 2).Moved(0, 4), &screen.Boards[0])
	s.exhibit(page, &screen.Boards[0])
}

// exhibit shows all of a board, without its panels.
func (s *Scene) exhibit(r rect, board *view.Board) {
	cell := s.Snap(min(cellFor(board, r), 56))
	if cell*s.Scale < 2 || board.Frame == view.Well && cell < smallestExhibit {
		return
	}
	box := r.Centered(cell*float64(board.Columns), cell*float64(board.Rows))
	if board.Frame != view.Map {
		box = box.Inset(-rim, -rim)
	}
	s.scorePanel = rect{}
	s.effects(s.board(0, board, box, cell), &s.boards[0], board, motion.Ripple, motion.Cheer)
}

// titled takes room for a page's title and controls, and returns what is left.
func (s *Scene) titled(page rect, screen *view.Screen) rect {
	s.pageKeys(&page, screen)
	bar := page.CutTop(fingertip + 4)
	if s.options.Touch {
		s.cornerButtons(&bar, screen.Keys)
	}
	bar.CutBottom(gap)
	if subtitle := (style{Size: 14, Color: s.Theme.Dim, Align: canvas.Center}); s.Fits(bar.W, screen.Subtitle, subtitle) {
		s.heading(bar, screen.Title, screen.Subtitle, 28)
	} else {
		s.heading(bar, screen.Title, "", 28)
		s.Paragraph(page.CutTop(fingertip).Moved(0, -4), screen.Subtitle, subtitle)
	}
	page.CutBottom(4)
	return page.Centered(min(page.W, widestPage), page.H)
}

func (s *Scene) list(page rect, screen *view.Screen) {
	page = s.titled(page, screen)
	switch {
	case len(screen.Boards) == 0:
		page = page.Centered(min(page.W, 600), page.H)
	case s.portrait():
		s.exhibit(page.CutTop(page.H*0.36), &screen.Boards[0])
		page.CutTop(gap)
	default:
		s.exhibit(page.CutRight(page.W*0.42), &screen.Boards[0])
		page.CutRight(2 * margin)
	}
	s.menuCard(page, screen)
}

func (s *Scene) lesson(page rect, screen *view.Screen) {
	page = s.titled(page, screen)
	page = page.Centered(min(page.W, 760), min(page.H, 560, 120000/page.W+290))
	s.card(page, radius+4)
	page = page.Inset(min(page.W/20, 28), margin)
	s.Label(page.CutTop(page.H/7), screen.Card.Title, style{Size: 26, Heavy: true, Color: s.Theme.Emphasis, Align: canvas.Center})
	words := style{Size: 18, Color: s.Theme.Text, Align: canvas.Center}
	if len(screen.Card.Pictures) == 0 {
		s.Paragraph(page, screen.Card.Text, words)
		return
	}
	s.Paragraph(page.CutBottom(page.H*0.3), screen.Card.Text, words)
	s.steps(page.Inset(gap, margin), screen.Card.Pictures)
}

// steps shows pictures in order, each on a tray, with arrows between them.
func (s *Scene) steps(r rect, pictures []view.Picture) {
	cell, boxes := lineUp(r, pictures, 1.2, 68)
	for i, box := range boxes {
		s.Round(box.Inset(-cell/8, -cell/8), cell*0.3, s.Theme.Well)
		s.picture(box, pictures[i], cell)
		switch {
		case i == 0:
		case box.X > boxes[i-1].X:
			s.Symbol(art.ArrowRight, rect{X: boxes[i-1].Right(), Y: box.Y, W: cell * 1.2, H: box.H}, cell*0.55, s.Theme.Dim)
		default:
			s.Symbol(art.ArrowDown, rect{X: box.X, Y: boxes[i-1].Bottom(), W: box.W, H: cell * 1.2}, cell*0.55, s.Theme.Dim)
		}
	}
}
