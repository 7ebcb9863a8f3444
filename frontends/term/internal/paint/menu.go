package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

const maxDetailRows = 4

// drawMenu draws the items that fit, scrolled to the selected one, with a bar if there are more.
func (p *Painter) drawMenu(m view.Menu, r image.Rectangle) {
	if r.Empty() {
		return
	}
	margin := min(2, (r.Dy()-1)/2)
	p.menuTop = follow(p.menuTop, m.Selected, r.Dy(), len(m.Items), margin)
	if len(m.Items) > r.Dy() {
		p.drawScrollBar(canvas.Box(r.Max.X-1, r.Min.Y, 1, r.Dy()), p.menuTop, len(m.Items))
	}
	r.Max.X -= 2
	for i := p.menuTop; i < min(p.menuTop+r.Dy(), len(m.Items)); i++ {
		row := rowOf(r, i-p.menuTop)
		if row.Overlaps(p.dialogArea) {
			continue
		}
		if m.Items[i].Heading {
			p.drawHeading(row, m.Items[i].Label)
		} else {
			p.drawItem(row, m.Items[i], i == m.Selected)
		}
	}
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
		text = m.Items[m.Selected].Detail
	}
	return p.paragraph(text, canvas.Plain(p.Dim), maxRows)
}

// longestDetail returns the most rows that an item's sentence takes. A collection of levels may
// have thousands, of which those near the selection must do.
func (p *Painter) longestDetail(m view.Menu, width, maxRows int) (rows int) {
	const near = 100
	for _, item := range m.Items[max(m.Selected-near, 0):min(m.Selected+near, len(m.Items))] {
		rows = max(rows, len(p.Wrap(item.Detail, width, maxRows)))
	}
	return rows
}
