package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// menu draws the items that fit, scrolled to the selected one, with a bar if there are more.
func (p *Painter) menu(m view.Menu, r image.Rectangle) {
	if r.Empty() {
		return
	}
	p.menuTop = follow(p.menuTop, m.Selected, r.Dy(), len(m.Items), min(2, (r.Dy()-1)/2))
	if len(m.Items) > r.Dy() {
		p.scrollBar(canvas.Box(r.Max.X-1, r.Min.Y, 1, r.Dy()), p.menuTop, len(m.Items))
	}
	r.Max.X -= 2
	for i, item := range m.Items[p.menuTop:min(p.menuTop+r.Dy(), len(m.Items))] {
		switch line := row(r, i); {
		case line.Overlaps(p.covered):
		case item.Heading:
			p.heading(line, item.Label)
		default:
			p.item(line, item, p.menuTop+i == m.Selected)
		}
	}
}

func (p *Painter) scrollBar(r image.Rectangle, first, total int) {
	length := max(r.Dy()*r.Dy()/total, 1)
	p.Repeat(r, '│', canvas.Plain(p.Speck))
	p.Repeat(canvas.Box(r.Min.X, r.Min.Y+first*(r.Dy()-length)/(total-r.Dy()), 1, length), '█', canvas.Plain(p.Line))
}

func (p *Painter) heading(r image.Rectangle, label string) {
	if label != "" {
		r.Min.X = p.Text(r.Min.X, r.Min.Y, p.Cut(label, r.Dx()), canvas.Plain(p.Ink(view.Cyan))) + 1
	}
	p.Repeat(r, '─', canvas.Plain(p.Speck))
}

func (p *Painter) item(r image.Rectangle, item view.Item, selected bool) {
	label, small, gold := canvas.Plain(p.Strong), canvas.Plain(p.Dim), canvas.Plain(p.Ink(view.Gold))
	value := item.Value
	if selected {
		label, small, gold = canvas.Bold(p.OnAccent), canvas.Plain(p.OnAccent), canvas.Plain(p.OnAccent)
		p.Fill(r, p.Accent)
		p.Put(r.Min.X, r.Min.Y, '►', label)
	}
	if selected && item.Adjustable {
		value = "‹ " + value + " ›"
	}
	r = canvas.Box(r.Min.X+2, r.Min.Y, r.Dx()-3, 1)
	if item.Stars.Of > 0 {
		r.Max.X = p.flush(r, stars(item.Stars, ""), gold) - 1
	}
	if value != "" {
		r.Max.X = p.flush(r, p.Cut(value, max(r.Dx()-p.Width(item.Label)-1, r.Dx()/2)), small) - 1
	}
	x := p.Text(r.Min.X, r.Min.Y, p.Cut(item.Label, r.Dx()), label) + 2
	if x+p.Width(item.Note) < r.Max.X {
		p.Text(x, r.Min.Y, item.Note, small)
	}
}

// detail is the selected item's sentence, which may take a third of an area.
func (p *Painter) detail(m view.Menu, area image.Rectangle) block {
	text := ""
	if m.Selected >= 0 && m.Selected < len(m.Items) {
		text = m.Items[m.Selected].Detail
	}
	return p.aside(text, canvas.Plain(p.Dim), mostDetail(area))
}

func mostDetail(area image.Rectangle) int { return min(4, area.Dy()/3) }

// detailRows returns the height of the longest item's sentence, so that the menu stays still.
// A collection of levels may have thousands, of which those near the selection must do.
func (p *Painter) detailRows(m view.Menu, area image.Rectangle) (rows int) {
	const near = 100
	for _, item := range m.Items[max(m.Selected-near, 0):min(m.Selected+near, len(m.Items))] {
		rows = max(rows, len(p.wrap(item.Detail, area.Dx(), mostDetail(area))))
	}
	return rows
}
