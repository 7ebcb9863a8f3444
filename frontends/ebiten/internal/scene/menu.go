package scene

import (
	"slices"
	"strings"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	footerHeight = 50
	// mostDescribed is the most items of a menu that shows each one's detail in its row.
	mostDescribed = 20
	detailSize    = 13
	detailLines   = 3
	detailOverlap = 8 // of the room under a row's label, which its detail takes
)

func hasDetail(item view.Item) bool { return item.Detail != "" }

// previews reports whether a finger must be able to select an item without choosing it: to see its picture, to
// read its detail in a list that is too long to show them all, or to use another button on it.
func (s *Scene) previews(screen *view.Screen) bool {
	items := screen.Menu.Items
	long := len(items) > mostDescribed && slices.ContainsFunc(items, hasDetail)
	hasButtons := len(pick(screen.Keys, hasRole(view.OtherKey, view.CostlyKey))) > 0
	if screen.Layout == view.List && (len(screen.Boards) > 0 || long || hasButtons) {
		s.menu.previews = true
	}
	return s.options.Touch && s.menu.previews
}

// menuLayout is where a menu's rows lie.
type menuLayout struct {
	view.Menu
	row      float64   // the height of a row without its detail
	details  []float64 // the height of each row's detail; nil if only the selected one's is shown, in a footer
	footer   float64
	previews bool

	detailWidth float64 // the same with a scroll bar and without, so that a detail has the lines it was given room for
}

// layOutMenu gives fingers, which cannot hover, the details in the rows.
func (s *Scene) layOutMenu(r rect, screen *view.Screen) menuLayout {
	m := menuLayout{Menu: screen.Menu, row: fingertip, previews: s.previews(screen)}
	detailed := slices.ContainsFunc(m.Items, hasDetail)
	switch {
	case detailed && s.options.Touch && !m.previews:
		m.detailWidth = r.W - 3*gap - 2*margin
		m.details = s.detailHeights(m.Items, m.detailWidth)
	case detailed:
		m.footer = footerHeight
	}
	if !s.options.Touch {
		m.row = packedRow(len(m.Items), r.H-2*gap-m.footer)
	}
	return m
}

// detailHeights returns what each item's detail adds to its row. One that repeats the last is left out.
func (s *Scene) detailHeights(items []view.Item, width float64) []float64 {
	heights := make([]float64, len(items))
	for i, item := range items {
		if hasDetail(item) && (i == 0 || item.Detail != items[i-1].Detail) {
			heights[i] = s.Height(item.Detail, width, style{Size: detailSize}, detailLines) - detailOverlap
		}
	}
	return heights
}

// packedRow packs the rows a little closer if that saves scrolling.
func packedRow(items int, room float64) float64 {
	const usual, closest = 36, 28
	even := room / float64(max(items, 1))
	if even < closest {
		return usual - 3
	}
	return min(even, usual)
}

// top returns how far down the list a row begins. That of the row after the last is the list's height.
func (m menuLayout) top(index int) float64 {
	top := float64(index) * m.row
	for _, height := range m.details[:min(max(index, 0), len(m.details))] {
		top += height
	}
	return top
}

func (m menuLayout) place(index int, width float64) rect {
	return rect{Y: m.top(index), W: width, H: m.top(index+1) - m.top(index)}
}

// menuHeight returns how much of r's height a screen's menu fills.
func (s *Scene) menuHeight(r rect, screen *view.Screen) float64 {
	m := s.layOutMenu(r, screen)
	return min(r.H, m.top(len(m.Items))+2*gap+m.footer)
}

// menuCard draws a screen's menu in r.
func (s *Scene) menuCard(r rect, screen *view.Screen) {
	m := s.layOutMenu(r, screen)
	whole := m.top(len(m.Items))
	r.H = s.menuHeight(r, screen)
	s.card(r, radius+4)
	if m.footer > 0 {
		s.menuFooter(r.CutBottom(m.footer), m.Menu)
	}
	r = r.Inset(gap, gap)
	offset := s.scrollTo(m.Selected, m.place(m.Selected, r.W), whole, r.H)
	if whole > r.H+1 {
		track := r.CutRight(gap).Moved(3, 0).Inset(2, 2)
		length := max(track.H*r.H/whole, 20)
		track.CutTop((track.H - length) * offset / (whole - r.H))
		s.Round(track.CutTop(length), 2, s.Theme.Rim)
	}
	s.Within(r, func() {
		for i := range m.Items {
			row := m.place(i, r.W).Moved(r.X, r.Y-offset)
			if !row.Intersect(r).Empty() {
				s.menuRow(row, r, i, m)
			}
		}
	})
}

func (s *Scene) menuFooter(r rect, menu view.Menu) {
	s.Fill(r.CutTop(s.edgeWidth()), s.Theme.Edge)
	if menu.Selected >= 0 && menu.Selected < len(menu.Items) {
		words := style{Size: 14, Color: s.Theme.Dim, Align: canvas.Center}
		s.Paragraph(r.Inset(margin, 4), menu.Items[menu.Selected].Detail, words)
	}
}

func (s *Scene) menuRow(row, visible rect, index int, m menuLayout) {
	item := m.Items[index]
	selected := index == m.Selected
	s.offer(row.Intersect(visible), Target{Role: Row, Index: index, Previews: m.previews && !selected})
	if item.Heading {
		s.menuHeading(row.Inset(margin, 0).Moved(0, 4), item.Label)
		return
	}
	ink, dim, gold := s.Theme.Text, s.Theme.Dim, s.Theme.Emphasis
	if selected {
		s.button(row.Inset(0, 1), radius-2, view.KeyHint{}, true)
		ink, dim, gold = s.Theme.OnAccent, s.Theme.OnAccent.Fade(0.8), s.Theme.OnAccent
	}
	row = row.Inset(margin, 0).Moved(0, -1)
	if m.details != nil && m.details[index] > 0 {
		detail := row.CutBottom(m.details[index] + detailOverlap)
		detail.W = m.detailWidth
		s.Paragraph(detail.Moved(0, -6), item.Detail, style{Size: detailSize, Color: dim})
		row = row.Moved(0, -1)
	}
	label := style{Size: 18, Heavy: selected || m.details != nil, Color: ink}
	labelWidth := s.Width(item.Label, style{Size: label.Size, Heavy: true}) + margin
	if item.Stars.Of > 0 {
		s.stars(row.CutRight(starsWidth(item.Stars, 16)), item.Stars, 16, gold, dim.Fade(0.6))
		row.CutRight(gap)
	}
	s.menuValue(&row, visible, index, item, max(row.W-labelWidth, row.W*0.45), dim)
	s.Label(row.CutLeft(labelWidth), item.Label, label)
	note := style{Size: 13, Color: dim}
	if s.Fits(row.W, item.Note, note) {
		s.Label(row.Moved(0, 1.5), item.Note, note)
	}
}

// menuValue takes up to a width from the end of a row. Only its arrows change it: the words are the row's.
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
	less, more := box.CutLeft(arrow), box.CutRight(arrow)
	reach := func(r rect, outward float64) rect {
		return r.Centered(fingertip, r.H).Moved(outward*(fingertip-arrow)/2, 0).Intersect(visible)
	}
	s.offer(reach(less, -1), Target{Role: Less, Index: index})
	s.offer(reach(more, +1), Target{Role: More, Index: index})
	s.Symbol(art.ChevronLeft, less, 14, ink)
	s.Symbol(art.ChevronRight, more, 14, ink)
	value.Align = canvas.Center
	s.Label(box, item.Value, value)
}

func (s *Scene) menuHeading(r rect, label string) {
	if label != "" {
		label = strings.ToUpper(label)
		words := style{Size: 12, Heavy: true, Color: s.Theme.Dim}
		s.Label(r.CutLeft(s.Width(label, words)+gap), label, words)
	}
	s.Fill(r.Centered(r.W, s.edgeWidth()), s.Theme.Edge)
}
