package paint

import (
	"image"
	"math"

	"puyo64/frontends/internal/menugrid"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

const (
	narrowestMenuWidth = 32
	narrowMenuWidth    = 44 // beside a board
	tiledMenuWidth     = 57 // the same, for tiles
	wideMenuWidth      = 76 // for tiles or a trail
	listMenuWidth      = 64
	footerRows         = 2 // kept for the keys and a notice, so that nothing jumps as they change
)

// A page keeps to the middle of a tall screen, as the eye would not look below that.
const (
	maxHomeRows   = 48
	maxListRows   = 36
	maxLessonRows = 32
)

func (p *Painter) drawHome(s *view.Screen, area image.Rectangle) {
	area = shortened(area, maxHomeRows)
	takeTop(&area, area.Dy()/28)
	p.drawLogo(&area, s.Brand)
	p.showAtTop(&area, p.paragraph(s.Subtitle, canvas.Plain(p.Dim), maxTextRows))
	p.drawChoices(s, area, narrowMenuWidth)
}

func (p *Painter) drawList(s *view.Screen, area image.Rectangle) {
	area = shortened(area, maxListRows)
	p.drawHeader(s, &area)
	if s.Chart != nil && area.Dy() > 2*minChartRows {
		chart := takeTop(&area, max(area.Dy()/3, minChartRows))
		p.drawChart(narrowed(chart, listMenuWidth+2), s.Chart)
		takeTop(&area, 1)
	}
	p.drawChoices(s, area, listMenuWidth)
}

func (p *Painter) drawLesson(s *view.Screen, area image.Rectangle) {
	const textWidth = 60
	area = narrowed(shortened(area, maxLessonRows), area.Dx()-2)
	p.drawFooter(s, &area)
	p.drawHeader(s, &area)
	p.showAtTop(&area, p.paragraph(s.Card.Title, canvas.Bold(p.Strong), maxTextRows))
	text := narrowed(area, textWidth)
	if area.Dy() > 12 {
		takeBottom(&text, 1)
	}
	p.showAtBottom(&text, p.paragraph(s.Card.Text, canvas.Plain(p.Strong), maxTextRows))
	area.Max.Y = text.Max.Y
	p.drawSteps(s.Card.Pictures, area)
}

func (p *Painter) drawHeader(s *view.Screen, area *image.Rectangle) {
	if area.Dy() > 16 {
		takeTop(area, 1)
	}
	p.show(p.paragraph(s.Title, canvas.Bold(p.Accent), 1), takeTop(area, 1))
	subtitle := narrowed(*area, area.Dx()-4)
	p.showAtTop(&subtitle, p.paragraph(s.Subtitle, canvas.Plain(p.Dim), maxTextRows))
	area.Min.Y = subtitle.Min.Y
	takeTop(area, 1)
}

// drawFooter takes the key hints and the notice from the bottom of an area. It returns how many
// of the rows that it took are blank.
func (p *Painter) drawFooter(s *view.Screen, area *image.Rectangle) (blank int) {
	end := area.Max.Y - footerRows
	p.showAtBottom(area, p.keyHints(s.Keys))
	p.showAtBottom(area, p.status(s))
	return takeBottom(area, area.Max.Y-end).Dy()
}

// drawChoices draws a menu, the selected item's detail, and a board or a sheet if there is one and room for it.
func (p *Painter) drawChoices(s *view.Screen, area image.Rectangle, width int) {
	const rowsBelowMenu = 7 // for the detail, the footer and the gaps before them
	menu, side := splitForMenu(s, area, width)
	isShort := layOutMenu(s.Menu, image.Pt(menu.Dx(), math.MaxInt)).height()+rowsBelowMenu <= area.Dy()
	blank := p.drawFooter(s, &area)
	if !isShort {
		blank = p.drawDetailInFooter(s.Menu, &area, blank)
	}
	menu, side = menu.Intersect(area), side.Intersect(area)
	switch {
	case side.Empty():
	case s.Sheet != nil:
		p.Within(side, func() { p.drawSheet(side, s.Sheet) })
	default:
		p.drawPreview(&s.Boards[0], side)
	}
	m := layOutMenu(s.Menu, menu.Size().Add(image.Pt(0, blank)))
	if s.Layout == view.Home {
		takeTop(&menu, max(menu.Dy()+blank-m.height(), 0)/2)
	}
	if m.height() <= menu.Dy()+blank {
		menu.Max.Y += blank // rather than scroll by a row
	}
	p.drawMenu(m, takeTop(&menu, m.height()))
	if isShort {
		takeTop(&menu, 1)
		p.show(p.detail(s.Menu, min(maxDetailRows, menu.Dy())), menu)
	}
}

// splitForMenu gives a menu its columns, and a sheet or a board those to its left. A sheet that has no room
// there goes above it, and a board is left out.
func splitForMenu(s *view.Screen, area image.Rectangle, width int) (menu, side image.Rectangle) {
	least := narrowMenuWidth
	if menugrid.Has(s.Menu, view.AsTile) {
		width, least = wideMenuWidth, tiledMenuWidth
	} else if menugrid.Has(s.Menu, view.AsStop, view.AsSwitch) || isTable(s.Menu) {
		width = wideMenuWidth
	}
	menu = narrowed(area, min(width, area.Dx()-2))
	sideWidth := min(area.Dx()-least-2, 2*area.Dy())
	if s.Sheet != nil {
		sideWidth = sheetWidth(s.Sheet)
		least = clamp(area.Dx()-sideWidth-3, narrowestMenuWidth, width)
	}
	switch {
	case s.Sheet != nil && sideWidth+least+2 > area.Dx():
		side = narrowed(takeTop(&menu, len(s.Sheet.Rows)+3), sideWidth)
	case s.Sheet != nil, len(s.Boards) > 0 && sideWidth > 20:
		both := narrowed(area, sideWidth+least+2)
		menu = canvas.Box(both.Max.X-least, area.Min.Y, least, area.Dy())
		side = canvas.Box(both.Min.X, area.Min.Y, sideWidth, area.Dy())
	}
	return menu, side
}

// drawDetailInFooter takes rows for the longest detail from the bottom of an area, so that the menu
// stays still. It may use the footer's blank rows, and returns how many are blank now.
func (p *Painter) drawDetailInFooter(m view.Menu, area *image.Rectangle, blank int) int {
	maxRows := min(maxDetailRows, area.Dy()/3)
	end := area.Max.Y - max(p.longestDetail(m, area.Dx(), maxRows)-1, 1)
	area.Max.Y += blank
	p.showAtBottom(area, p.detail(m, maxRows))
	return takeBottom(area, area.Max.Y-end).Dy()
}
