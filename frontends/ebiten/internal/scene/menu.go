package scene

import (
	"image"
	"slices"
	"strings"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	footerHeight      = 50
	trailFooterHeight = 64
	headingHeight     = 32
	thumbnailWidth    = 52
	// mostDescribed is the most items of a menu that shows each one's detail in its row.
	mostDescribed = 20
	detailSize    = 13
	detailLines   = 3
	detailOverlap = 8 // of the room under a row's label, which its detail takes
	detailFoot    = 6 // under a detail, which keeps it off the lip of a selected row
)

func hasDetail(item view.Item) bool { return item.Detail != "" }

func isCard(item view.Item) bool { return item.Form == view.AsCard }

func isDescribedRow(item view.Item) bool { return item.Form == view.AsRow && hasDetail(item) }

// isPictured reports whether a menu is mostly tiles or a trail, rather than rows.
func isPictured(menu view.Menu) bool {
	return slices.ContainsFunc(menu.Items, func(item view.Item) bool {
		return item.Form == view.AsTile || item.Form == view.AsStop || item.Form == view.AsCard || isSwitch(item)
	})
}

// previews reports whether a finger must be able to select a row without choosing it: to see its picture, to
// read its detail in a list that is too long to show them all, or to use another button on it.
func (s *Scene) previews(screen *view.Screen) bool {
	items := screen.Menu.Items
	long := len(items) > mostDescribed && slices.ContainsFunc(items, hasDetail)
	hasButtons := len(pick(screen.Keys, hasRole(view.OtherKey, view.CostlyKey))) > 0
	if screen.Layout == view.List && !isPictured(screen.Menu) && (len(screen.Boards) > 0 || long || hasButtons) {
		s.menu.previews = true
	}
	return s.options.Touch && s.menu.previews
}

// menuCard draws a screen's menu in r.
func (s *Scene) menuCard(r rect, screen *view.Screen) {
	m := s.layOutMenu(r, screen)
	r.H = min(r.H, m.height())
	buttons := r.CutBottom(m.buttons)
	if m.pad > 0 {
		s.card(r, radius+4)
	}
	if m.footer > 0 {
		s.menuFooter(r.CutBottom(m.footer), m)
	}
	s.menuList(r.Inset(m.pad, m.pad), m)
	s.menuButtons(buttons.CutBottom(s.finger), m, screen)
}

// menuList draws the items that scroll, as far as they are seen through a window.
func (s *Scene) menuList(window rect, m menuLayout) {
	if len(m.boxes) == 0 {
		return
	}
	followed := rect{Y: s.menu.wanted + window.H/2} // a button is always in sight, and moves nothing
	if m.Selected >= 0 && m.Selected < len(m.boxes) {
		followed = m.boxes[m.Selected]
	}
	offset := s.scrollTo(m.Selected, followed, m.whole, window.H)
	if m.whole > window.H+1 {
		track := rect{X: window.Right() + 2, Y: window.Y + 2, W: 4, H: window.H - 4}
		length := max(track.H*window.H/m.whole, 20)
		track.CutTop((track.H - length) * offset / (m.whole - window.H))
		s.Round(track.CutTop(length), 2, s.Theme.Rim)
	}
	placeOf := func(i int) rect { return m.boxes[i].Moved(window.X, window.Y-offset) }
	s.Within(window.Inset(-2, 0), func() {
		for i := range len(m.boxes) - 1 {
			joined := m.Items[i].Form == view.AsStop && m.Items[i+1].Form == view.AsStop
			if joined && !placeOf(i).Union(placeOf(i+1)).Intersect(window).Empty() {
				s.trail(placeOf(i), placeOf(i+1), window, m.Items[i])
			}
		}
		for i, box := range m.boxes {
			s.Places = append(s.Places, image.Pt(int(window.X+box.X+box.W/2), int(box.Y)))
			if !placeOf(i).Intersect(window).Empty() {
				s.menuItem(placeOf(i), window, i, m)
			}
		}
	})
}

func (s *Scene) menuItem(box, visible rect, index int, m menuLayout) {
	item, selected := m.Items[index], index == m.Selected
	s.offer(box.Intersect(visible), Target{Role: Row, Index: index, Previews: m.previews && !selected})
	switch {
	case len(item.Cells) > 0:
		s.tableRow(box, item, selected)
	case item.Heading:
		s.menuHeading(box.Inset(margin, 0).Moved(0, 2), item.Label)
	case item.Form == view.AsTile:
		s.menuTile(box, item, selected)
	case item.Form == view.AsCard:
		s.describedCard(box, item, selected)
	case isSwitch(item):
		s.menuSwitch(box, item, selected)
	case item.Form == view.AsStop:
		s.stop(box, item, selected)
	case m.pad == 0:
		box.CutBottom(gap)
		s.Round(box.Inset(0, 1), radius-2, s.tileColor(item.Hue))
		s.menuRow(box, visible, index, m)
	default:
		s.menuRow(box, visible, index, m)
	}
}

// menuButtons draws the lesser choices side by side. For fingers, the screen's own buttons join them.
func (s *Scene) menuButtons(r rect, m menuLayout, screen *view.Screen) {
	items := m.Items[len(m.boxes):]
	if len(items) == 0 {
		return
	}
	var hints []view.KeyHint
	if s.options.Touch {
		hints = s.pageHints(screen)
	}
	count := len(items) + len(hints)
	for i, item := range items {
		box, index := r.Cell(i, count, 1, gap), len(m.boxes)+i
		s.Places = append(s.Places, image.Pt(int(box.X+box.W/2), int(m.whole)+1))
		s.offer(box, Target{Role: Row, Index: index})
		face, ink := s.button(box, radius, view.KeyHint{}, index == m.Selected)
		face = face.Inset(3, 1)
		s.buttonValue(&face, item.Value, ink.Fade(0.8))
		s.legend(face, item.Label, style{Size: 15, Heavy: true, Color: ink, Align: canvas.Center})
	}
	for i, hint := range hints {
		s.answer(r.Cell(len(items)+i, count, 1, gap), hint, hint.Role == view.ConfirmKey)
	}
}

// buttonValue takes the foot of a button's face for a value: one line, or two small ones if it is long.
func (s *Scene) buttonValue(face *rect, value string, ink art.Color) {
	words := style{Size: 10, Color: ink, Align: canvas.Center}
	switch {
	case value == "":
	case s.Fits(face.W, value, words):
		words.Size = 12
		s.Label(face.CutBottom(face.H*0.44).Moved(0, -1), value, words)
	default:
		words.Size = 9.5
		s.Paragraph(face.CutBottom(2*words.Size*canvas.Leading), value, words)
	}
}

// menuFooter shows the selected item's detail and, since a stop has no room for them, its label and value.
func (s *Scene) menuFooter(r rect, m menuLayout) {
	if m.pad > 0 {
		s.Fill(r.CutTop(s.edgeWidth()), s.Theme.Edge)
	}
	if m.Selected < 0 || m.Selected >= len(m.Items) {
		return
	}
	item := m.Items[m.Selected]
	r = r.Inset(margin, 4)
	if item.Form == view.AsStop {
		line := r
		if hasDetail(item) {
			line = r.CutTop(26)
		}
		s.heading(line, item.Label, item.Value, 18)
	}
	s.Paragraph(r, item.Detail, style{Size: 14, Color: s.Theme.Dim, Align: canvas.Center})
}

func (s *Scene) menuRow(row, visible rect, index int, m menuLayout) {
	item := m.Items[index]
	selected := index == m.Selected
	ink, dim, gold := s.Theme.Text, s.Theme.Dim, s.Theme.Emphasis
	if selected {
		s.button(row.Inset(0, 1), radius-2, view.KeyHint{}, true)
		ink, dim, gold = s.Theme.OnAccent, s.Theme.OnAccent.Fade(0.8), s.Theme.OnAccent
	}
	row = row.Inset(margin, 0).Moved(0, -1)
	if m.details != nil && m.details[index] > 0 {
		whole := row
		detail := whole.CutBottom(m.details[index] + detailOverlap)
		detail.CutBottom(detailFoot)
		row = row.CutTop(m.row)
		detail.W = m.detailWidth
		s.Paragraph(detail.Moved(0, -2), item.Detail, style{Size: detailSize, Color: dim})
	}
	if len(item.Picture.Tiles) > 0 {
		thumbnail := row.CutLeft(thumbnailWidth).Moved(-4, 0)
		s.portrayal(thumbnail.Centered(thumbnail.W, fingertip-margin), item)
	}
	label := style{Size: 18, Heavy: selected || m.details != nil || m.pad == 0, Color: ink}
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
		s.legend(row.CutRight(min(width, most)), item.Value, value)
		row.CutRight(gap)
		return
	}
	const arrow = 24
	last := s.finger - margin // with the row's margin, the last arrow has room for a finger
	box := row.CutRight(min(max(width, 86)+arrow+last, most))
	less, more := box.CutLeft(arrow), box.CutRight(last)
	reach := box.Centered(s.finger, row.H).Moved(0, 1)
	reach.X = less.Right() - s.finger
	s.offer(reach.Intersect(visible), Target{Role: Less, Index: index})
	reach.X = more.X
	s.offer(reach.Intersect(visible), Target{Role: More, Index: index})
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
