package paint

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

const (
	homeMenuWidth = 42
	listMenuWidth = 64
)

// page returns the middle of a tall screen, below which the eye would not look.
func page(area image.Rectangle, height int) image.Rectangle {
	return canvas.Centered(image.Pt(area.Dx(), min(area.Dy(), height)), area)
}

func (p *Painter) home(s *view.Screen, area image.Rectangle) {
	area = page(area, 48)
	takeTop(&area, area.Dy()/28)
	p.logo(&area)
	p.atTop(&area, p.centred(s.Subtitle, canvas.Plain(p.Dim)))
	takeTop(&area, area.Dy()/16)
	p.choices(s, area, homeMenuWidth)
}

func (p *Painter) list(s *view.Screen, area image.Rectangle) {
	area = page(area, 36)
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

// choices draws a menu, and to its left a board, if there is one and room for it. The selected
// item's detail goes right below a menu that leaves room, and otherwise into the footer.
func (p *Painter) choices(s *view.Screen, area image.Rectangle, width int) {
	const around = 7 // rows for the detail, the footer and the gaps before them
	short := len(s.Menu.Items)+around <= area.Dy()
	spare := p.footer(s, &area, !short)
	menu := narrowed(area, min(width, area.Dx()-2))
	if room := min(area.Dx()-homeMenuWidth-4, 2*area.Dy()); len(s.Boards) > 0 && room > 20 {
		both := narrowed(area, room+homeMenuWidth+2)
		menu = canvas.Box(both.Max.X-homeMenuWidth, area.Min.Y, homeMenuWidth, area.Dy())
		p.preview(&s.Boards[0], canvas.Box(both.Min.X, area.Min.Y, room, area.Dy()))
	}
	if s.Layout == view.Home {
		takeTop(&menu, max(menu.Dy()-len(s.Menu.Items)-2, 0)/2)
	}
	if len(s.Menu.Items) <= menu.Dy()+spare {
		menu.Max.Y += spare // rather than scroll by a row
	}
	p.menu(s.Menu, takeTop(&menu, len(s.Menu.Items)))
	if takeTop(&menu, 1); short {
		p.show(p.detail(s.Menu, area), menu)
	}
}

func (p *Painter) lesson(s *view.Screen, area image.Rectangle) {
	area = narrowed(page(area, 32), area.Dx()-2)
	p.footer(s, &area, false)
	p.header(s, &area)
	p.atTop(&area, p.centred(s.Card.Title, canvas.Bold(p.Strong)))
	text := narrowed(area, 60)
	if area.Dy() > 12 {
		takeBottom(&text, 1)
	}
	p.atBottom(&text, p.centred(s.Card.Text, canvas.Plain(p.Strong)))
	area.Max.Y = text.Max.Y
	p.steps(s.Card.Pictures, area)
}

// steps draws pictures from left to right, on a common floor, as large as they go.
func (p *Painter) steps(pictures []view.Picture, area image.Rectangle) {
	const arrowWidth = 5
	pitches := []tiles.Pitch{tiles.Small}
	if len(pictures) > 0 && tiles.Pictured(pictures[0]) {
		pitches = slices.Concat(tiles.Large[2:], pitches)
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
