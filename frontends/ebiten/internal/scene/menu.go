package scene

import (
	"strings"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// scroller is how far a menu has scrolled.
type scroller struct {
	title         string // with the count of items, it tells one menu from another
	items         int
	selected      int // the item that was last brought into sight
	height        float64
	shown, wanted float64
}

// Scroll moves the menu by so many device pixels, leaving its selection where it is.
func (s *Scene) Scroll(pixels float64) {
	s.menu.wanted += pixels / s.Scale
	s.menu.shown = s.menu.wanted
}

// Pointed says that a pointer selected an item, which is therefore not to be scrolled to.
func (s *Scene) Pointed(item int) { s.menu.selected = item }

// rowHeight packs the rows a little closer if that saves scrolling.
func (s *Scene) rowHeight(items int, room float64) float64 {
	const usual, closest = 36, 28
	switch even := room / float64(max(items, 1)); {
	case s.options.Touch:
		return fingertip
	case even >= closest:
		return min(even, usual)
	}
	return usual - 3
}

// scrollTo keeps the selected row in sight with a row to spare, and returns the offset to draw at.
func (s *Scene) scrollTo(screen *view.Screen, row, height float64) float64 {
	m, menu := &s.menu, screen.Menu
	fresh := m.title != screen.Title || m.items != len(menu.Items)
	if fresh {
		*m = scroller{title: screen.Title, items: len(menu.Items)}
	}
	if top, spare := float64(menu.Selected)*row, clamp((height-row)/2, 0, row*1.5); fresh || m.selected != menu.Selected || m.height != height {
		m.wanted = clamp(m.wanted, top+row+spare-height, top-spare)
	}
	end := max(float64(len(menu.Items))*row-height, 0)
	m.selected, m.height, m.wanted = menu.Selected, height, clamp(m.wanted, 0, end)
	m.shown = clamp(m.shown+(m.wanted-m.shown)*min(0.3*float64(s.ticks), 1), 0, end)
	if off := m.wanted - m.shown; fresh || s.options.Still || off*off < 1 {
		m.shown = m.wanted
	}
	return m.shown
}

// menuCard draws a screen's menu in r, with the selected item's detail under it.
func (s *Scene) menuCard(r rect, screen *view.Screen) {
	menu, footer := screen.Menu, 0.0
	for _, item := range menu.Items {
		if item.Detail != "" {
			footer = 50
		}
	}
	row := s.rowHeight(len(menu.Items), r.H-2*gap-footer)
	whole := float64(len(menu.Items)) * row
	r.H = min(r.H, whole+2*gap+footer)
	s.card(r, radius+4)
	if detail := r.CutBottom(footer); footer > 0 && menu.Selected >= 0 && menu.Selected < len(menu.Items) {
		s.Fill(detail.CutTop(s.edgeWidth()), s.Theme.Edge)
		s.Paragraph(detail.Inset(margin, 4), menu.Items[menu.Selected].Detail, style{Size: 14, Color: s.Theme.Dim, Align: canvas.Center})
	}
	r = r.Inset(gap, gap)
	offset := s.scrollTo(screen, row, r.H)
	if whole > r.H+1 {
		track := r.CutRight(gap).Moved(3, 0).Inset(2, 2)
		length := max(track.H*r.H/whole, 20)
		s.Round(rect{X: track.X, Y: track.Y + (track.H-length)*offset/(whole-r.H), W: track.W, H: length}, 2, s.Theme.Rim)
	}
	s.Within(r, func() {
		for i := int(offset / row); i < len(menu.Items) && float64(i)*row < offset+r.H; i++ {
			s.menuRow(rect{X: r.X, Y: r.Y + float64(i)*row - offset, W: r.W, H: row}, r, i, menu)
		}
	})
}

func (s *Scene) menuRow(row, visible rect, index int, menu view.Menu) {
	item, ink, dim, gold := menu.Items[index], s.Theme.Text, s.Theme.Dim, s.Theme.Emphasis
	s.offer(row.Intersect(visible), Target{Role: Row, Index: index})
	if item.Heading {
		s.menuHeading(row.Inset(margin, 0).Moved(0, 4), item.Label)
		return
	}
	if index == menu.Selected {
		s.button(row.Inset(0, 1), radius-2, view.KeyHint{}, true)
		ink, dim, gold = s.Theme.OnAccent, s.Theme.OnAccent.Fade(0.8), s.Theme.OnAccent
	}
	row = row.Inset(margin, 0).Moved(0, -1)
	label := style{Size: 18, Heavy: index == menu.Selected, Color: ink}
	labelWidth := s.Width(item.Label, style{Size: label.Size, Heavy: true}) + margin
	if item.Stars.Of > 0 {
		s.stars(row.CutRight(starsWidth(item.Stars, 16)), item.Stars, 16, gold, dim.Fade(0.6))
		row.CutRight(gap)
	}
	s.menuValue(&row, visible, index, item, max(row.W-labelWidth, row.W*0.45), dim)
	s.Label(row.CutLeft(labelWidth), item.Label, label)
	if note := (style{Size: 13, Color: dim}); s.Fits(row.W, item.Note, note) {
		s.Label(row.Moved(0, 1.5), item.Note, note)
	}
}

// menuValue takes up to a width from the end of a row.
func (s *Scene) menuValue(row *rect, visible rect, index int, item view.Item, most float64, ink art.Color) {
	value := style{Size: 15, Color: ink, Align: canvas.Right}
	width := s.Width(item.Value, value) + 1
	if !item.Adjustable {
		s.Label(row.CutRight(min(width, most)), item.Value, value)
		row.CutRight(gap)
		return
	}
	const arrow = 24
	box := row.CutRight(min(max(width, 96)+2*arrow, most)).Moved(gap-2, 0)
	s.offer(box.Cell(0, 2, 1, 0).Intersect(visible), Target{Role: Less, Index: index})
	s.offer(box.Cell(1, 2, 1, 0).Intersect(visible), Target{Role: More, Index: index})
	s.Symbol(art.ChevronLeft, box.CutLeft(arrow), 14, ink)
	s.Symbol(art.ChevronRight, box.CutRight(arrow), 14, ink)
	value.Align = canvas.Center
	s.Label(box, item.Value, value)
}

func (s *Scene) menuHeading(r rect, label string) {
	label, words := strings.ToUpper(label), style{Size: 12, Heavy: true, Color: s.Theme.Dim}
	if label != "" {
		s.Label(r.CutLeft(s.Width(label, words)+gap), label, words)
	}
	s.Fill(r.Centered(r.W, s.edgeWidth()), s.Theme.Edge)
}
