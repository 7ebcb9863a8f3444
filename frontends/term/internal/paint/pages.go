package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

const (
	homeMenuWidth = 42
	listMenuWidth = 64
	pageWidth     = 76
)

func (p *Painter) home(s *view.Screen, area image.Rectangle) {
	area = canvas.Centered(image.Pt(area.Dx(), min(area.Dy(), 45)), area)
	if area.Dy() > 28 {
		takeTop(&area, 1)
	}
	p.logo(&area)
	p.atTop(&area, p.centred(s.Subtitle, canvas.Plain(p.Dim)))
	p.choices(s, area, homeMenuWidth)
}

func (p *Painter) list(s *view.Screen, area image.Rectangle) {
	area = canvas.Centered(image.Pt(area.Dx(), min(area.Dy(), 40)), area)
	p.header(s, &area)
	p.choices(s, area, listMenuWidth)
}

func (p *Painter) header(s *view.Screen, area *image.Rectangle) {
	if area.Dy() > 16 {
		takeTop(area, 1)
	}
	p.show(p.centred(s.Title, canvas.Bold(p.Accent)), takeTop(area, 1))
	p.atTop(area, p.centred(s.Subtitle, canvas.Plain(p.Dim)))
	takeTop(area, 1)
}

// choices draws a menu, and to its left a board, if there is one and room for it.
func (p *Painter) choices(s *view.Screen, area image.Rectangle, width int) {
	if area.Dy() > len(s.Menu.Items)+3 {
		takeBottom(&area, 1)
	}
	page := narrowed(area, min(pageWidth, area.Dx()-2))
	p.detail(s.Menu, &page)
	if area.Max.Y = page.Max.Y; area.Dy() > len(s.Menu.Items)+2 {
		area = area.Inset(1)
	}
	menu := narrowed(area, min(width, area.Dx()))
	if room := area.Dx() - homeMenuWidth - 4; len(s.Boards) > 0 && room > 20 {
		room = min(room, 2*area.Dy())
		both := narrowed(area, room+homeMenuWidth+2)
		menu = canvas.Box(both.Max.X-homeMenuWidth, area.Min.Y, homeMenuWidth, area.Dy())
		if frame := p.preview(&s.Boards[0], canvas.Box(both.Min.X, area.Min.Y, room, area.Dy())); s.Layout == view.Home && !frame.Empty() {
			menu = canvas.Centered(image.Pt(menu.Dx(), min(menu.Dy(), len(s.Menu.Items))), menu)
		}
	}
	p.menu(s.Menu, menu)
}

func (p *Painter) lesson(s *view.Screen, area image.Rectangle) {
	area = canvas.Centered(image.Pt(area.Dx()-2, min(area.Dy(), 32)), area)
	p.header(s, &area)
	p.atTop(&area, p.centred(s.Card.Title, canvas.Bold(p.Strong)))
	text := narrowed(area, 60)
	if area.Dy() > 12 {
		takeBottom(&text, 2)
	}
	p.atBottom(&text, p.centred(s.Card.Text, canvas.Plain(p.Strong)))
	area.Max.Y = text.Max.Y
	p.steps(s.Card.Pictures, area)
}

// steps draws pictures from left to right, on a common floor, as large as they go.
func (p *Painter) steps(pictures []view.Picture, area image.Rectangle) {
	const arrowWidth = 4
	pitches := []tiles.Pitch{tiles.Small}
	if len(pictures) > 0 && tiles.Pictured(pictures[0]) {
		pitches = append(tiles.Large[2:len(tiles.Large):len(tiles.Large)], tiles.Small)
	}
	for _, pitch := range pitches {
		size := image.Pt(-arrowWidth, 0)
		for _, picture := range pictures {
			span := pitch.Span(picture.Columns, picture.Rows)
			size = image.Pt(size.X+arrowWidth+span.X, max(size.Y, span.Y))
		}
		if size.X > area.Dx() || size.Y+min(pitch.Y-1, 2) > area.Dy() {
			continue
		}
		strip := canvas.Centered(size, area)
		for i, picture := range pictures {
			if i > 0 {
				p.Center(canvas.Box(strip.Min.X-arrowWidth, strip.Max.Y-(pitch.Y+1)/2, arrowWidth, 1), "→", canvas.Bold(p.Accent))
			}
			span := pitch.Span(picture.Columns, picture.Rows)
			p.picture(canvas.Box(strip.Min.X, strip.Max.Y-span.Y, span.X, span.Y), picture, pitch)
			strip.Min.X += span.X + arrowWidth
		}
		return
	}
}
