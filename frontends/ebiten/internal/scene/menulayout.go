package scene

import (
	"slices"

	"puyo64/frontends/internal/menugrid"
	"puyo64/view"
)

// menuLayout is where a menu's items lie.
type menuLayout struct {
	view.Menu
	boxes    []rect    // of all but the buttons, from the corner of the list
	whole    float64   // the height of the list
	row      float64   // the height of a row without its detail
	details  []float64 // the height of each row's detail; nil if only the selected one's is shown, in a footer
	footer   float64
	buttons  float64 // the height of the strip below the footer
	pad      float64 // between the list and the edge of its card; 0 if it has no card
	previews bool

	detailWidth float64 // the same with a scroll bar and without, so that a detail has the lines it was given room for
}

// layOutMenu gives fingers, which cannot hover, the details in the rows.
func (s *Scene) layOutMenu(r rect, screen *view.Screen) menuLayout {
	m := menuLayout{Menu: screen.Menu, row: s.finger, pad: gap, previews: s.previews(screen)}
	listed := listedItems(m.Menu)
	detailed := slices.ContainsFunc(m.Items, hasDetail)
	switch {
	case menugrid.Has(m.Menu, view.AsStop):
		m.footer = trailFooterHeight
	case slices.ContainsFunc(listed, isSwitch): // a tap selects one as well, and so shows what it does
		m.pad = 0
		m.footer = footerHeight
	case isPictured(m.Menu):
		m.pad = 0
		hasRows := screen.Layout != view.Home && slices.ContainsFunc(listed, isDescribedRow)
		if !slices.ContainsFunc(listed, isCard) && (!s.options.Touch || hasRows) {
			m.footer = footerHeight
		}
	case detailed && s.options.Touch && !m.previews:
		m.detailWidth = r.W - 3*gap - 2*margin
		m.details = s.detailHeights(m.Items, m.detailWidth)
	case detailed:
		m.footer = footerHeight
	}
	if len(listed) < len(m.Items) {
		m.buttons = s.finger + gap
	}
	room := rect{W: r.W - 2*m.pad, H: r.H - 2*m.pad - m.footer - m.buttons}
	if !s.options.Touch {
		m.row = packedRow(len(listed), room.H)
	}
	m.flow(listed, room)
	return m
}

// listedItems returns the items before the buttons.
func listedItems(menu view.Menu) []view.Item {
	first := slices.IndexFunc(menu.Items, func(item view.Item) bool { return item.Form == view.AsButton })
	if first < 0 {
		return menu.Items
	}
	return menu.Items[:first]
}

// flow places each run of items of one form below the last. Tiles and stops share the height that rows leave.
func (m *menuLayout) flow(items []view.Item, room rect) {
	pictured := 0
	for i, item := range items {
		if item.Form == view.AsRow {
			room.H -= m.rowHeight(i)
		} else {
			pictured++
		}
	}
	if len(items) > 0 && items[len(items)-1].Form == view.AsRow {
		room.H -= gap // that follows tiles
	}
	for len(m.boxes) < len(items) {
		run := menugrid.FirstRun(items[len(m.boxes):])
		share := rect{Y: m.whole, W: room.W, H: room.H * float64(len(run)) / float64(max(pictured, 1))}
		switch run[0].Form {
		case view.AsTile:
			m.boxes = append(m.boxes, tileBoxes(len(run), share)...)
		case view.AsCard:
			m.boxes = append(m.boxes, cardBoxes(len(run), share)...)
		case view.AsSwitch:
			m.boxes = append(m.boxes, switchBoxes(len(run), share)...)
		case view.AsStop:
			m.boxes = append(m.boxes, stopBoxes(run, share)...)
		default:
			m.boxes = append(m.boxes, rect{Y: m.whole, W: room.W, H: m.rowHeight(len(m.boxes))})
		}
		m.whole = m.boxes[len(m.boxes)-1].Bottom()
		if run[0].Form == view.AsTile && len(m.boxes) < len(items) {
			m.whole += gap
		}
	}
}

func (m *menuLayout) rowHeight(index int) float64 {
	switch {
	case m.Items[index].Heading:
		return min(m.row, headingHeight)
	case len(m.Items[index].Cells) > 0:
		return max(m.row, tableRowHeight)
	case m.pad == 0: // a row among tiles is a banner
		return max(m.row, fingertip) + gap
	case m.details != nil:
		return m.row + m.details[index]
	case len(m.Items[index].Picture.Tiles) > 0:
		return max(m.row, fingertip)
	}
	return m.row
}

// detailHeights returns what each item's detail adds to its row. One that repeats the last is left out.
func (s *Scene) detailHeights(items []view.Item, width float64) []float64 {
	heights := make([]float64, len(items))
	for i, item := range items {
		if hasDetail(item) && (i == 0 || item.Detail != items[i-1].Detail) {
			heights[i] = s.Height(item.Detail, width, style{Size: detailSize}, detailLines) - detailOverlap + detailFoot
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

func (m *menuLayout) height() float64 { return m.whole + 2*m.pad + m.footer + m.buttons }

// menuHeight returns how much of r's height a screen's menu fills.
func (s *Scene) menuHeight(r rect, screen *view.Screen) float64 {
	m := s.layOutMenu(r, screen)
	return min(r.H, m.height())
}
