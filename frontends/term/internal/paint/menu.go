package paint

import (
	"image"
	"slices"
	"strings"

	"puyo64/frontends/internal/menugrid"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

const maxDetailRows = 4

// menuLayout is where a menu's items lie.
type menuLayout struct {
	view.Menu
	boxes []image.Rectangle // of all but the buttons, from the corner of the list
	rows  int               // of the list
}

// layOutMenu places each run of items of one form below the last, and leaves room for a scroll bar.
// Tiles do without their pictures where there is no room for two lines of them, and switches close up.
// Cards close up if all of them then fit.
func layOutMenu(menu view.Menu, room image.Point) menuLayout {
	m := flowMenu(menu, room.X-2, tileRows, cardRows+1)
	if m.height() > room.Y && menugrid.Has(menu, view.AsCard) {
		closer := flowMenu(menu, room.X-2, tileRows, cardRows)
		if closer.height() <= room.Y {
			return closer
		}
	}
	if m.height() > room.Y && (room.Y <= 2*tileRows || menugrid.Has(menu, view.AsSwitch)) {
		return flowMenu(menu, room.X-2, lowTileRows, cardRows+1)
	}
	return m
}

func flowMenu(menu view.Menu, width, tileHeight, cardPitch int) menuLayout {
	m := menuLayout{Menu: menu}
	for len(m.boxes) < len(m.Items) && m.Items[len(m.boxes)].Form != view.AsButton {
		run := menugrid.FirstRun(m.Items[len(m.boxes):])
		line := canvas.Box(0, m.rows, width, 1)
		switch run[0].Form {
		case view.AsTile:
			m.boxes = append(m.boxes, tileBoxes(len(run), line, tileHeight)...)
		case view.AsCard:
			for i := range run {
				m.boxes = append(m.boxes, canvas.Box(0, m.rows+i*cardPitch, width, cardPitch))
			}
		case view.AsSwitch:
			m.boxes = append(m.boxes, switchBoxes(len(run), line, tileHeight == tileRows)...)
		case view.AsStop:
			m.boxes = append(m.boxes, stopBoxes(run, line)...)
		default:
			m.boxes = append(m.boxes, line)
		}
		m.rows = m.boxes[len(m.boxes)-1].Max.Y
	}
	return m
}

func (m menuLayout) buttons() []view.Item { return m.Items[len(m.boxes):] }

func (m menuLayout) height() int { return m.rows + min(len(m.buttons()), 1) }

// drawMenu draws the items that fit, scrolled to the selected one, with a bar if there are more.
func (p *Painter) drawMenu(m menuLayout, r image.Rectangle) {
	buttons := takeBottom(&r, m.height()-m.rows)
	if r.Empty() {
		return
	}
	p.scrollMenu(m, r.Dy())
	if m.rows > r.Dy() {
		p.drawScrollBar(canvas.Box(r.Max.X-1, r.Min.Y, 1, r.Dy()), p.menuTop, m.rows)
	}
	corner := r.Min.Sub(image.Pt(0, p.menuTop))
	for i, box := range m.boxes {
		p.places = append(p.places, image.Pt(r.Min.X+(box.Min.X+box.Max.X)/2, box.Min.Y))
		if box.Add(corner).In(r) && !box.Add(corner).Overlaps(p.dialogArea) {
			p.Within(r, func() { p.drawChoice(m, i, corner) })
		}
	}
	buttons.Max.X -= 2
	p.drawButtons(m, buttons)
}

// scrollMenu keeps the selected item in a window of so many rows, with a few rows to spare.
func (p *Painter) scrollMenu(m menuLayout, window int) {
	if m.Selected >= 0 && m.Selected < len(m.boxes) {
		box := m.boxes[m.Selected]
		margin := clamp((window-box.Dy())/2, 0, box.Dy()+1)
		p.menuTop = clamp(p.menuTop, box.Max.Y+margin-window, box.Min.Y-margin)
	}
	p.menuTop = clamp(p.menuTop, 0, m.rows-window)
}

func (p *Painter) drawChoice(m menuLayout, i int, corner image.Point) {
	item, box := m.Items[i], m.boxes[i].Add(corner)
	switch {
	case len(item.Cells) > 0:
		p.drawTableRow(box, item, i == m.Selected)
	case item.Heading:
		p.drawHeading(box, item.Label)
	case item.Form == view.AsTile:
		p.drawMenuTile(box, item, i == m.Selected)
	case item.Form == view.AsCard:
		p.drawDescribedCard(box, item, i == m.Selected)
	case item.Form == view.AsSwitch:
		p.drawSwitch(box, item, i == m.Selected)
	case item.Form == view.AsStop:
		if i+1 < len(m.boxes) && m.Items[i+1].Form == view.AsStop {
			p.drawTrail(box, m.boxes[i+1].Add(corner), item, m.boxes[i].Min.X < m.boxes[i].Dx())
		}
		p.drawStop(box, item, i == m.Selected)
	default:
		p.drawItem(box, item, i == m.Selected)
	}
}

// drawButtons draws the lesser choices side by side, each as wide as its words and a share of the rest.
func (p *Painter) drawButtons(m menuLayout, row image.Rectangle) {
	labels, spare := p.buttonLabels(m.buttons(), row.Dx(), true)
	if spare < 0 { // a selected button's value is in its detail too
		labels, spare = p.buttonLabels(m.buttons(), row.Dx(), false)
	}
	for i, label := range labels {
		share := spare / (len(labels) - i)
		spare -= share
		box := canvas.Box(row.Min.X, row.Min.Y, p.Width(label)+share, 1)
		row.Min.X = box.Max.X + 1
		p.places = append(p.places, image.Pt((box.Min.X+box.Max.X)/2, m.rows))
		if !box.Overlaps(p.dialogArea) {
			p.Fill(box, p.Card)
			p.drawName(box, label, len(m.boxes)+i == m.Selected)
		}
	}
}

// buttonLabels also returns the columns that they leave free in a row of a width.
func (p *Painter) buttonLabels(items []view.Item, width int, withValues bool) (labels []string, spare int) {
	spare = width + 1
	for _, item := range items {
		label := item.Label
		if item.Value != "" && withValues {
			label += ": " + item.Value
		}
		labels = append(labels, label)
		spare -= p.Width(label) + 1
	}
	return labels, spare
}

// drawName centres an item's label in a row, which is lit and pointed to if the item is selected.
func (p *Painter) drawName(row image.Rectangle, label string, selected bool) {
	ink := canvas.Bold(p.Strong)
	if selected {
		ink.Fg = p.OnAccent
		p.Fill(row, p.Accent)
	}
	if selected && p.Width(label)+2 <= row.Dx() {
		label = "► " + label
	}
	p.Center(row, label, ink)
}

func (p *Painter) drawScrollBar(r image.Rectangle, first, total int) {
	length := max(r.Dy()*r.Dy()/total, 1)
	top := first * (r.Dy() - length) / (total - r.Dy())
	p.Repeat(r, '│', canvas.Plain(p.Speck))
	p.Repeat(rowsOf(r, top, length), '█', canvas.Plain(p.Line))
}

func (p *Painter) drawHeading(r image.Rectangle, label string) {
	if label != "" {
		r.Min.X = p.Text(r.Min.X, r.Min.Y, p.Cut(label, r.Dx()), canvas.Plain(p.Ink(view.Cyan))) + 1
	}
	p.Repeat(r, '─', canvas.Plain(p.Speck))
}

func (p *Painter) drawItem(r image.Rectangle, item view.Item, selected bool) {
	labelInk := canvas.Plain(p.Strong)
	noteInk := canvas.Plain(p.Dim)
	starInk := canvas.Plain(p.Ink(view.Gold))
	if item.Due {
		labelInk = canvas.Bold(p.Accent)
	}
	if selected {
		labelInk = canvas.Bold(p.OnAccent)
		noteInk = canvas.Plain(p.OnAccent)
		starInk = noteInk
		p.Fill(r, p.Accent)
		p.Put(r.Min.X, r.Min.Y, '►', labelInk)
	}
	value := item.Value
	if selected && item.Adjustable {
		value = "‹ " + value + " ›"
	}
	r = canvas.Box(r.Min.X+2, r.Min.Y, r.Dx()-3, 1)
	if item.Stars.Of > 0 {
		r.Max.X = p.AlignRight(r, stars(item.Stars, ""), starInk) - 1
	}
	if value != "" {
		room := max(r.Dx()-p.Width(item.Label)-1, r.Dx()/2)
		r.Max.X = p.AlignRight(r, p.Cut(value, room), noteInk) - 1
	}
	x := p.Text(r.Min.X, r.Min.Y, p.Cut(item.Label, r.Dx()), labelInk) + 2
	if x+p.Width(item.Note) < r.Max.X {
		p.Text(x, r.Min.Y, item.Note, noteInk)
	}
}

// detail is the selected item's sentence.
func (p *Painter) detail(m view.Menu, maxRows int) block {
	text := ""
	if m.Selected >= 0 && m.Selected < len(m.Items) {
		text = detailOf(m.Items[m.Selected])
	}
	return p.paragraph(text, canvas.Plain(p.Dim), maxRows)
}

// longestDetail returns the most rows that an item's sentence takes. It measures only items near the
// selection, because a collection may have thousands.
func (p *Painter) longestDetail(m view.Menu, width, maxRows int) (rows int) {
	const near = 100
	for _, item := range m.Items[max(m.Selected-near, 0):min(m.Selected+near, len(m.Items))] {
		rows = max(rows, len(p.Wrap(detailOf(item), width, maxRows)))
	}
	return rows
}

// detailOf begins with the label and value of a stop or a button, which may have no room for them itself.
func detailOf(item view.Item) string {
	if item.Form == view.AsCard { // it shows its own
		return ""
	}
	if item.Form != view.AsStop && (item.Form != view.AsButton || item.Value == "") {
		return item.Detail
	}
	parts := []string{item.Label, item.Value, item.Detail}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), titleSeparator)
}
