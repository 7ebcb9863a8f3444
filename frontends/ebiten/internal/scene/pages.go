package scene

import (
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const (
	widestPage   = 860
	smallestLogo = 60
)

// The cells of a board beside a menu. A well with smaller ones is not worth showing.
const smallestExhibit, largestExhibit = 14, 56

func (s *Scene) home(page rect, screen *view.Screen) {
	s.pageKeys(&page, screen)
	page = page.Centered(min(page.W, widestPage), page.H).Inset(0, 4)
	if s.portrait() {
		notice := s.pageNotice(page, screen)
		head := page.CutTop(max(clamp(page.H-s.menuHeight(page, screen), 68, 170), notice+gap))
		head.CutTop(notice)
		if head.H >= smallestLogo {
			s.logo(head, screen)
		}
		s.menuCard(page, screen)
		return
	}
	menu := page.CutRight(page.W * 0.62)
	s.menuCard(menu.Centered(menu.W, s.menuHeight(menu, screen)), screen)
	page.CutRight(margin)
	page.CutTop(s.pageNotice(page, screen))
	if len(screen.Boards) == 0 {
		s.logo(page.Centered(page.W, 150), screen)
		return
	}
	s.logo(page.CutTop(clamp(page.H/5, 64, 120)), screen)
	caption := page.CutBottom(captionHeight(&screen.Boards[0], page))
	s.caption(caption.Inset(0, 2).Moved(0, 4), &screen.Boards[0])
	s.exhibit(page, &screen.Boards[0])
}

// pageKeys takes the foot of a page that is not a game for its controls.
func (s *Scene) pageKeys(page *rect, screen *view.Screen) {
	switch {
	case s.options.Touch:
		s.pageButtons(page, screen)
	case screen.Layout == view.Home: // its keys change with the selection, and the menu must not move
		s.keyStrip(page, screen.Keys, 1+int(800/page.W))
	default:
		s.keyStrip(page, screen.Keys, 1)
	}
}

// exhibit shows all of a board, without its panels.
func (s *Scene) exhibit(r rect, board *view.Board) {
	cell := s.Snap(min(cellFor(board, r), largestExhibit))
	if cell*s.Scale < 2 || board.Frame == view.Well && cell < smallestExhibit {
		return
	}
	box := r.Centered(cell*float64(board.Columns), cell*float64(board.Rows))
	if board.Frame != view.Map {
		box = box.Inset(-rim, -rim)
	}
	s.scorePanel = rect{}
	g := s.board(0, board, box, cell)
	s.effects(g, &s.boards[0], board, motion.Ripple, motion.Chain)
}

// exhibitBeside keeps a board level with a menu of a height, which begins at the top of r.
func (s *Scene) exhibitBeside(r rect, board *view.Board, menu float64) {
	own := min(cellFor(board, r), largestExhibit)*float64(board.Rows) + 2*rim
	s.exhibit(r.CutTop(max(own, menu)), board)
}

// titled takes room for a page's title and controls, and returns what is left. A notice takes the title's place.
func (s *Scene) titled(page rect, screen *view.Screen) rect {
	s.pageKeys(&page, screen)
	bar := page.CutTop(s.finger + gap)
	if s.options.Touch {
		s.cornerButtons(&bar, screen.Keys)
	}
	page.CutTop(max(s.pageNotice(bar, screen)-bar.H, 0))
	bar.CutBottom(gap)
	subtitle := screen.Subtitle
	words := style{Size: 14, Color: s.Theme.Dim, Align: canvas.Center}
	if !s.Fits(bar.W, subtitle, words) {
		height := clamp(s.Height(subtitle, page.W, words, 5), fingertip, max(page.H/7, fingertip))
		s.Paragraph(page.CutTop(height).Moved(0, -4), subtitle, words)
		subtitle = ""
	}
	if screen.Notice == "" {
		s.heading(bar, screen.Title, subtitle, 28)
	}
	page.CutBottom(4)
	return page.Centered(min(page.W, widestPage), page.H)
}

func (s *Scene) list(page rect, screen *view.Screen) {
	page = s.titled(page, screen)
	if screen.Progress != nil {
		s.progress(page.CutTop(progressHeight), screen.Progress)
		page.CutTop(margin)
	}
	switch {
	case screen.Sheet != nil && s.portrait():
		top := page.CutTop(sheetHeight(rect{W: page.W, H: page.H * 0.5}, screen.Sheet))
		s.sheet(top, screen.Sheet)
		page.CutTop(gap)
	case screen.Sheet != nil:
		s.sheet(page.CutRight(page.W*0.46), screen.Sheet)
		page.CutRight(margin)
	case isPictured(screen.Menu) && (len(screen.Boards) == 0 || s.portrait()): // its own pictures want the room
		page = page.Centered(min(page.W, 300+100*float64(len(screen.Menu.Items))), page.H)
		s.chartAbove(&page, screen.Chart)
	case len(screen.Boards) == 0 && (screen.Chart == nil || page.H > 400):
		page = page.Centered(min(page.W, 600), page.H)
		s.chartAbove(&page, screen.Chart)
	case s.portrait():
		s.chartAbove(&page, screen.Chart)
		if len(screen.Boards) > 0 {
			s.exhibit(page.CutTop(page.H*0.4), &screen.Boards[0])
			page.CutTop(gap)
		}
	case len(screen.Boards) == 0: // a low window has no room for a chart above the menu
		s.chart(page.CutRight(page.W*0.45), screen.Chart)
		page.CutRight(margin)
	default:
		side := page.CutRight(page.W * 0.38)
		page.CutRight(2 * margin)
		s.exhibitBeside(side, &screen.Boards[0], s.menuHeight(page, screen))
		s.chartAbove(&page, screen.Chart)
	}
	if len(screen.Menu.Items) > 0 {
		s.menuCard(page, screen)
	}
}

func (s *Scene) chartAbove(page *rect, chart *view.Chart) {
	if chart != nil {
		s.chart(page.CutTop(clamp(page.H*0.3, 84, 180)), chart)
		page.CutTop(gap)
	}
}

func (s *Scene) lesson(page rect, screen *view.Screen) {
	page = s.titled(page, screen)
	s.offer(page, Target{Role: Card})
	page = page.Centered(min(page.W, 760), min(page.H, 560, 120000/page.W+290))
	s.card(page, radius+4)
	page = page.Inset(min(page.W/20, 28), margin)
	title := style{Size: 26, Heavy: true, Color: s.Theme.Emphasis, Align: canvas.Center}
	s.Label(page.CutTop(page.H/7), screen.Card.Title, title)
	words := style{Size: 18, Color: s.Theme.Text, Align: canvas.Center}
	if len(screen.Card.Pictures) == 0 {
		s.Paragraph(page, screen.Card.Text, words)
		return
	}
	s.Paragraph(page.CutBottom(page.H*0.3), screen.Card.Text, words)
	s.steps(page.Inset(gap, margin), screen.Card.Pictures)
}

// steps shows pictures in order, each on a tray, with arrows between them. One above another, they
// begin at the same edge, so that a result is seen where it forms.
func (s *Scene) steps(r rect, pictures []view.Picture) {
	const spacing = 1.2 // cells
	cell, boxes := lineUp(r, pictures, spacing, 68)
	for i, box := range boxes {
		s.Round(box.Inset(-cell/8, -cell/8), cell*0.3, s.Theme.Well)
		tray := box
		s.picture(tray.CutLeft(float64(pictures[i].Columns)*s.Snap(cell)), pictures[i], cell)
		switch {
		case i == 0:
		case box.X > boxes[i-1].X:
			between := rect{X: boxes[i-1].Right(), Y: box.Y, W: cell * spacing, H: box.H}
			s.Symbol(art.ArrowRight, between, cell*0.55, s.Theme.Dim)
		default:
			between := rect{X: box.X, Y: boxes[i-1].Bottom(), W: box.W, H: cell * spacing}
			s.Symbol(art.ArrowDown, between, cell*0.55, s.Theme.Dim)
		}
	}
}
